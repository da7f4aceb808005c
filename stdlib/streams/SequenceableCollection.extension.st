SequenceableCollection extend [
    SequenceableCollection class >> streamContents: aBlock [
        "Answer what aBlock writes to the stream that it is given.

         (Array streamContents: [ :out | out nextPut: 1; nextPutAll: #(2 3) ]) >>> #(1 2 3)"
        ^self new: self firstStreamSize streamContents: aBlock
    ]

    SequenceableCollection class >> new: expectedSize streamContents: aBlock [
        | stream |
        stream := WriteStream on: (self new: expectedSize).
        aBlock value: stream.
        ^stream contents
    ]

    SequenceableCollection class >> streamContents: aBlock limitedTo: limit [
        "Stop aBlock once it writes more than limit elements, and answer the first of them."
        | stream |
        stream := LimitedWriteStream on: (self new: self firstStreamSize).
        stream setLimit: limit limitBlock: [ ^stream contents ].
        aBlock value: stream.
        ^stream contents
    ]

    SequenceableCollection class >> firstStreamSize [ ^32 ]

    SequenceableCollection class >> << aBlock [ ^self streamContents: aBlock ]

    readStream [ ^ReadStream on: self ]
    readStreamFrom: start to: stop [ ^ReadStream on: self from: start to: stop ]
    writeStream [ ^WriteStream on: self ]
    readStreamDo: aBlock [ ^aBlock value: self readStream ]
    writeStreamDo: aBlock [ ^aBlock value: self writeStream ]
    putOn: aStream [ self do: [ :each | each putOn: aStream ] ]
]
