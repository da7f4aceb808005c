RxStep subclass: RxRunStep [
    "Takes as many characters of a set as it may, and then gives them back one by one. The set has a
     byte for each code point below 256."
    | members least most |
    members: aByteArray least: fewest most: limit [
        members := aByteArray.
        least := fewest.
        most := limit
    ]

    match: text at: position in: walk [
        | end |
        end := self endIn: text from: position upTo: most.
        end to: position + least by: -1 do: [:each |
            (next match: text at: each in: walk) ifTrue: [^true]].
        ^walk spend: end - position + 1
    ]

    firstPlaceIn: text from: position [
        | set |
        least = 0 ifTrue: [^position].
        set := members.
        position + 1 to: text size do: [:index |
            (set at: (text at: index) codePoint + 1) = 1 ifTrue: [^index - 1]].
        ^text size
    ]

    "Private"

    endIn: text from: position upTo: count [
        | set last |
        set := members.
        last := position + count min: text size.
        position + 1 to: last do: [:index |
            (set at: (text at: index) codePoint + 1) = 0 ifTrue: [^index - 1]].
        ^last
    ]
]
