RxRunStep subclass: RxCharacterStep [
    "A run of just one character."
    match: text at: position in: walk [
        (position < text size and: [(members at: (text at: position + 1) codePoint + 1) = 1]) ifFalse: [^false].
        ^(next match: text at: position + 1 in: walk) or: [walk spend: 1]
    ]
]
