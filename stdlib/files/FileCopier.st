Object subclass: FileCopier [
    "Makes one copy, which appears whole or not at all. It grows under a hidden name where only its
     owner can read it, and then takes its real name. A copy into a directory that exists is made of
     one such piece for each name that is new there."
    | pieces placed linked isDurable mayReplace |

    initialize [
        pieces := OrderedCollection new.
        placed := OrderedCollection new.
        linked := Dictionary new.
        isDurable := mayReplace := false
    ]

    beDurable [
        "Wait until the device has the copy, since the original is about to be deleted."
        isDurable := true
    ]

    copyBytesOf: source to: target [
        self build: [ | draft |
            draft := self draftFor: target mustBeAbsent.
            self writeBytesOf: source to: draft.
            draft permissions: source permissions]
    ]

    copy: anEntry to: target [
        "Keep the times, the mode, the owner and the links, as cp -a does."
        self build: [self merge: anEntry into: target]
    ]

    copy: anEntry over: target [
        mayReplace := true.
        self build: [self replicate: anEntry as: (self draftFor: target)]
    ]

    "Private"

    build: aBlock [
        "A failure names the file that was wanted, and not its draft."
        <hidden>
        [[aBlock value. pieces do: [:each | self place: each key as: each value]]
            ifCurtailed: [self undo]]
            on: FileException do: [:error | self explain: error]
    ]

    explain: anError [
        pieces do: [:each | | draft |
            draft := each key fullName.
            ((anError fileName ifNil: ['']) beginsWith: draft) ifTrue: [
                anError
                    setReference: (each value fileSystem referenceTo:
                        each value fullName , (anError fileName allButFirst: draft size))
                    reason: anError reason;
                    messageText: (anError messageText copyReplaceAll: each key basename
                        with: each value basename)]].
        anError pass
    ]

    draftFor: target [
        | draft |
        draft := target asAbsolute parent / ('.spyglass-' , UUID new asString , '.tmp').
        pieces add: draft -> target.
        ^draft
    ]

    place: draft as: target [
        "A rename that is cut short may have happened, and then it too is to be undone."
        [target store rename: draft to: target replacing: mayReplace] ensure: [
            (mayReplace not and: [draft store lacks: draft followingLinks: false])
                ifTrue: [placed add: target]].
        isDurable ifTrue: [target store synchronize: draft parent]
    ]

    undo [
        placed , (pieces collect: [:each | each key]) do: [:each |
            [self remove: each] on: FileException do: [:error | error return]]
    ]

    remove: aReference [
        aReference isTrueDirectory ifTrue: [
            aReference permissions: 8r700.
            aReference children do: [:each | self remove: each]].
        aReference ensureDelete
    ]

    merge: anEntry into: target [
        (anEntry isDirectory and: [target isDirectory]) ifFalse: [
            ^self replicate: anEntry as: (self draftFor: target mustBeAbsent)].
        self childrenOf: anEntry do: [:each | self merge: each into: target / each basename]
    ]

    childrenOf: anEntry do: aBlock [
        anEntry reference children do: [:each |
            aBlock value: (each store entryOf: each followingLinks: false)]
    ]

    replicate: anEntry as: copy [
        (anEntry isDirectory not and: [anEntry numberOfHardLinks > 1 and: [copy store isDisk]])
            ifTrue: [ | first |
                first := linked at: anEntry identity ifAbsentPut: [copy].
                first == copy ifFalse: [^copy store createHardLink: copy to: first]].
        anEntry isDirectory | anEntry isRegular
            ifTrue: [self fill: copy from: anEntry]
            ifFalse: [copy store copySpecial: anEntry reference to: copy].
        copy store setTimesOf: copy from: anEntry
    ]

    fill: copy from: anEntry [
        anEntry isDirectory
            ifTrue: [
                copy store createDirectory: copy private: true.
                self childrenOf: anEntry do: [:each |
                    self replicate: each as: copy / each basename]]
            ifFalse: [self writeBytesOf: anEntry reference to: copy].
        copy store copyAttributesOf: anEntry reference to: copy.
        isDurable ifTrue: [copy store synchronize: copy]
    ]

    writeBytesOf: source to: copy [
        (source store openToRead: source) closeAfter: [:in |
            (copy store openToCreate: copy) closeAfter: [:out |
                [in atEnd] whileFalse: [out nextPutAll: (in next: 65536)]]]
    ]
]
