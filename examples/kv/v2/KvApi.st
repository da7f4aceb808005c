KvApi extend [
    version [ ^2 ]
]
