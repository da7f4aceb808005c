TimeZone extend [
    TimeZone class >> timeZones [
        ^#((0 'Universal Time' 'UTC') (0 'Greenwich Mean Time' 'GMT') (1 'British Summer Time' 'BST') (2 'South African Standard Time' 'SAST')
            (-5 'Eastern Standard Time' 'EST') (-4 'Eastern Daylight Time' 'EDT') (-8 'Pacific Standard Time' 'PST') (-7 'Pacific Daylight Time' 'PDT'))
                collect: [:each | self offset: each first hours name: each second abbreviation: each third]
    ]

    TimeZone class >> abbreviated: aString [ ^self timeZones detect: [:each | each abbreviation = aString] ]
]
