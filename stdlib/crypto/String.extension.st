String extend [
    constantTimeEquals: textOrBytes [
        "('token' constantTimeEquals: 'taken') >>> false"
        ^self utf8Encoded constantTimeEquals: textOrBytes
    ]
]
