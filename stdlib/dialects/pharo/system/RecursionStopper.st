Object subclass: RecursionStopper [
    "Runs a block unless a block of the same method is being run by it already."
    Active := nil.

    RecursionStopper class >> during: aBlock [
        | caller place |
        caller := thisContext sender.
        place := {caller methodClass. caller selector. self scope}.
        (self enter: place) ifTrue: [aBlock ensure: [self leave: place]]
    ]

    RecursionStopper class >> scope [ ^nil ]

    RecursionStopper class >> enter: place [
        <atomic>
        Active ifNil: [Active := Set new].
        (Active includes: place) ifTrue: [^false].
        Active add: place.
        ^true
    ]

    RecursionStopper class >> leave: place [
        <atomic>
        Active remove: place
    ]
]
