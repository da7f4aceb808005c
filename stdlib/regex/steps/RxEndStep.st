RxStep subclass: RxEndStep [
    "What follows the whole pattern."
    match: text at: position in: walk [ ^walk endAt: position in: text ]
]
