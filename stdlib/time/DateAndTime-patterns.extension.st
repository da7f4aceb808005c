DateAndTime extend [
    DateAndTime class >> fromString: aString format: pattern [ ^((DatePattern from: pattern) read: aString) asDateAndTime ]

    format: pattern [
        "See DatePattern."
        ^(DatePattern from: pattern) format: self
    ]
]
