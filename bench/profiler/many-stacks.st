"Ten seconds of work in a tree of 131,072 paths, so that a profile has all the 100,000 stacks that it may."
Object subclass: Maze [
    left: path depth: depth [ ^self follow: path depth: depth ]
    right: path depth: depth [ ^self follow: path depth: depth ]
    follow: path depth: depth [
        depth = 0 ifTrue: [^(1 to: 2000) inject: 0 into: [:sum :each | sum + each]].
        ^path odd ifTrue: [self left: path // 2 depth: depth - 1] ifFalse: [self right: path // 2 depth: depth - 1]
    ]
]
random := Random seed: 21.
[[Maze new follow: (random nextInteger: 131072) depth: 17] repeat] valueWithin: 10 seconds onTimeout: [nil]
