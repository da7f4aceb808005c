RxRunStep subclass: RxLazyRunStep [
    "Takes as few characters of a set as it may, and then more, one by one."
    match: text at: position in: walk [
        | end |
        end := self endIn: text from: position upTo: least.
        end - position = least ifTrue: [
            [(next match: text at: end in: walk) ifTrue: [^true].
             end - position < most and: [(self endIn: text from: end upTo: 1) > end]] whileTrue: [end := end + 1]].
        ^walk spend: end - position + 1
    ]
]
