SharedQueue extend [
    flush: aBlock [
        | each |
        [(each := self nextOrNil) isNil] whileFalse: [aBlock value: each]
    ]
]
