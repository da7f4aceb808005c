Time extend [
    Time class >> fromString: aString format: pattern [ ^((DatePattern from: pattern) read: aString) asTime ]

    format: pattern [
        "See DatePattern."
        ^(DatePattern from: pattern) format: self
    ]
]
