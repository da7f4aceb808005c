Behavior extend [
    isTestCase [ ^false ]
]
