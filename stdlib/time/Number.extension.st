Number extend [
    "Durations"

    nanoSeconds [ ^Duration nanoSeconds: self ]
    microSeconds [ ^Duration microSeconds: self ]
    milliSeconds [ ^Duration milliSeconds: self ]
    seconds [ ^Duration seconds: self ]
    minutes [ ^Duration minutes: self ]
    hours [ ^Duration hours: self ]
    days [ ^Duration days: self ]
    weeks [ ^Duration weeks: self ]
    years [ ^Duration years: self ]

    nanoSecond [ ^self nanoSeconds ]
    microSecond [ ^self microSeconds ]
    milliSecond [ ^self milliSeconds ]
    second [ ^self seconds ]
    minute [ ^self minutes ]
    hour [ ^self hours ]
    day [ ^self days ]
    week [ ^self weeks ]
    year [ ^self years ]

    asDuration [ ^self seconds ]
    asSeconds [ ^self seconds ]
]
