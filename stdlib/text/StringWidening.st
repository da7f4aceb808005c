Object subclass: StringWidening [
    "Turns a long String wide, a piece at a time. The string is read-only meanwhile, so that no
     store can go to a part that has been copied. Any other process that stores into it comes here
     too and helps, so none depends on another's getting to run. Only String uses this."
    | string wide copied |
    Unfinished := nil.

    StringWidening class >> prepare: aString for: aCharacter [
        "Answer whether the store is worth trying again, which it is not for a read-only string."
        ^[ (self join: aString for: aCharacter)
            ifNil: [ false ]
            ifNotNil: [ :widening | widening complete. true ] ]
                ifCurtailed: [ (self of: aString) ifNotNil: [ :widening | widening stop ] ]
    ]

    "Private"

    StringWidening class >> join: aString for: aCharacter [
        "The store may have failed for a widening that has stopped since, and then none is due."
        <atomic>
        (self of: aString) ifNotNil: [ :widening | ^widening ].
        aString isReadOnlyObject ifTrue: [ ^nil ].
        (aString isStoredWide or: [ aCharacter codePoint < 256 ]) ifTrue: [ ^self new ].
        ^self new start: aString
    ]

    StringWidening class >> of: aString [
        <atomic>
        Unfinished ifNil: [ Unfinished := #() ].
        ^Unfinished detect: [ :each | each string == aString ] ifNone: [ nil ]
    ]

    string [ ^string ]

    start: aString [
        wide := WideString new: aString size.
        copied := 0.
        Unfinished := Unfinished copyWith: self.
        string := aString.
        string beReadOnlyObject
    ]

    complete [ [ string isNil ] whileFalse: [ self step ] ]

    step [
        <atomic>
        | last |
        string ifNil: [ ^self ].
        last := copied + Pieces size min: string size.
        wide placeText: string from: copied + 1 to: last at: copied + 1.
        copied := last.
        copied = string size ifFalse: [ ^self ].
        string beWritableObject; takeCodePointsOf: wide.
        self stop
    ]

    stop [
        <atomic>
        string ifNil: [ ^self ].
        string beWritableObject.
        string := wide := nil.
        Unfinished := Unfinished copyWithout: self
    ]
]
