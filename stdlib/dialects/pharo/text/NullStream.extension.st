NullStream extend [
    peekLast [ ^nil ]
]
