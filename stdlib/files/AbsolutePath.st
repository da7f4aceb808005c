Path subclass: AbsolutePath [
    "A path that starts at the root.

     '/etc/hosts' asPath printString >>> 'Path / ''etc'' / ''hosts'''"

    isAbsolute [ ^true ]

    printOn: aStream [
        self isEmpty ifTrue: [^aStream nextPutAll: 'Path root'].
        aStream nextPutAll: 'Path'.
        self do: [:each | aStream nextPutAll: ' / '; print: each]
    ]
]
