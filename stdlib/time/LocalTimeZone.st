TimeZone subclass: LocalTimeZone [
    "The host's time zone, as TZ or /etc/localtime names it. Its offset is the one in force now."

    offset [ ^(self offsetSecondsAt: Time unixMicroseconds // 1e6) seconds ]
    name [ ^'Local Time' ]
    abbreviation [ ^'LT' , (TimeZone offset: self offset) abbreviation ]

    offsetAt: aDateAndTime [
        "The offset that was or will be in force at that moment, daylight saving included."
        ^(self offsetSecondsAt: aDateAndTime asUnixTime) seconds
    ]

    "Private"

    offsetSecondsAt: unixTime [
        <primitive: 'clockLocalOffset'>
        ^DateError signal: 'The host knows no time zone offset for a year so far away'
    ]
]
