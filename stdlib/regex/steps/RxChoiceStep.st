RxStep subclass: RxChoiceStep [
    "Tries one way, and then the next. A repeated group is a way that leads back to its choice."
    | preferred |
    preferred: oneStep next: otherStep [
        preferred := oneStep.
        next := otherStep
    ]

    match: text at: position in: walk [
        (walk descend or: [preferred match: text at: position in: walk]) ifTrue: [^true].
        (next match: text at: position in: walk) ifTrue: [^true].
        ^walk ascend
    ]
]
