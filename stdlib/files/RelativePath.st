Path subclass: RelativePath [
    "A path that starts at the working directory, or at whatever it is resolved against.

     'src/a.st' asPath printString >>> 'Path * ''src'' / ''a.st'''"

    isAbsolute [ ^false ]

    printOn: aStream [
        self isEmpty ifTrue: [^aStream nextPutAll: 'Path workingDirectory'].
        aStream nextPutAll: 'Path * '.
        self segments do: [:each | aStream print: each] separatedBy: [aStream nextPutAll: ' / ']
    ]
]
