SystemVersion extend [
    build [ ^0 ]
    printOn: aStream [ aStream nextPutAll: self version ]
]
