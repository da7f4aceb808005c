Integer extend [
    asYear [ ^Year year: self ]

    printTwoDigitsOn: aStream [
        "For a part of a date or a time, from 0 to 99."
        aStream nextPut: (Character value: self // 10 + 48); nextPut: (Character value: self \\ 10 + 48)
    ]
]
