Date extend [
    Date class >> fromString: aString format: pattern [ ^((DatePattern from: pattern) read: aString) asDate ]

    format: pattern [
        "See DatePattern."
        ^(DatePattern from: pattern) format: self
    ]
]
