PositionableStream extend [
    PositionableStream class >> fromSton: reader [ ^self basicNew fromSton: reader; yourself ]
]
