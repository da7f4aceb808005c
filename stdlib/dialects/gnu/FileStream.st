Object subclass: FileStream [
    "GNU Smalltalk's way to open a file as text.

     (FileStream open: '/dev/null' mode: FileStream read) atEnd >>> true"

    FileStream class >> read [ ^'r' ]
    FileStream class >> write [ ^'w' ]
    FileStream class >> append [ ^'a' ]
    FileStream class >> stdin [ ^Stdio stdin ]
    FileStream class >> stdout [ ^Stdio stdout ]
    FileStream class >> stderr [ ^Stdio stderr ]
    FileStream class >> fileIn: path [ <hidden> ^Smalltalk load: path ]

    FileStream class >> open: path mode: mode [
        mode = self read ifTrue: [^path asFileReference readStream].
        mode = self write ifTrue: [^path asFileReference writeStream truncate; yourself].
        mode = self append ifTrue: [^path asFileReference appendStream].
        ^InvalidArgument signal: 'The mode of a file is FileStream read, write or append, not ' , mode briefDescription
    ]

    FileStream class >> open: path mode: mode ifFail: aBlock [
        ^[self open: path mode: mode] on: FileException , FileSystemError do: [:error | aBlock value]
    ]
]
