Object subclass: ProgramEnd [
    "The last word of a program, so that it drops nothing in silence. Whatever holds work or
     failures that would be lost with the program adds itself here. It is sent #finish if the main
     process ends well, and in any case #reportLosses, which answers whether the program has failed.
     The VM comes here only if this class has been used."
    Holders := nil.

    ProgramEnd class >> add: aHolder [
        <atomic>
        (self holders identityIncludes: aHolder) ifFalse: [Holders := self holders copyWith: aHolder]
    ]

    ProgramEnd class >> statusFor: status [
        ^(self abandon or: [status > 0]) ifTrue: [status] ifFalse: [1]
    ]

    "Sent by the VM. Each answers whether all is well"

    ProgramEnd class >> finish [
        self holders do: [:each | each finish].
        ^self abandon
    ]

    ProgramEnd class >> abandon [
        <atomic>
        ^(self holders count: [:each | each reportLosses]) = 0
    ]

    "Private"

    ProgramEnd class >> holders [ ^Holders ifNil: [#()] ]
]
