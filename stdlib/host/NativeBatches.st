Object subclass: NativeBatches [
    "Drives native work that is done on the VM's thread, a batch at a time, so that other processes
     can run in between. To leave it is to abandon the work. Only primitives use this."

    NativeBatches class >> run: handle [
        <hidden>
        [self advance: handle] whileFalse.
        ^self conclude: handle
    ]

    "Private"

    NativeBatches class >> advance: handle [
        "Answer whether all is done."
        <primitive: 'batchesAdvance'>
        ^self primitiveFailed
    ]

    NativeBatches class >> conclude: handle [
        <primitive: 'batchesConclude'>
        <hidden>
        ^self primitiveFailed
    ]
]
