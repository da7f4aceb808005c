ChannelReadStream subclass: StandardInputStream [
    "Standard input, as bytes, though nextLine answers text. While there is nothing to read, the
     reader waits and other processes run. See Stdio."

    initialize [
        super initialize.
        stream := StandardInputChannel basicNew
    ]

    closed [ ^false ]
    close [ "Standard input stays open for its other readers." ]

    nextLine [
        "Answer the next line, decoded from UTF-8 and without its ending, or nil at the end. Each
         line goes whole to one process."
        ^(turn critical: [ super nextLine ]) ifNotNil: [ :bytes | bytes utf8Decoded ]
    ]
]
