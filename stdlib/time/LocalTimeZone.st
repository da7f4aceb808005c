NamedTimeZone subclass: LocalTimeZone [
    "The host's time zone, as TZ or /etc/localtime gives it. The primitives take nil as its name."

    name [ ^'Local Time' ]
    storeOn: aStream [ aStream nextPutAll: '(TimeZone default)' ]

    "Private"

    refuseName [
        ^DateError signal:
            'TZ is neither a POSIX rule nor the name of a zone in the package tzdata: '
                , (Smalltalk os environment at: 'TZ' ifAbsent: ['']) printString
    ]
]
