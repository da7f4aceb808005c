"One send site answers rightly for any number of receiver classes, and after methods change."

Object subclass: Base [
    | field |
    field: anObject [ field := anObject ]
    answer [ ^0 ]
]
Base subclass: Constant [ answer [ ^1 ] ]
Base subclass: Getter [ answer [ ^field ] ]
Base subclass: Computed [ answer [ ^field + 1 ] ]
Base subclass: Inherited [ ]
Base subclass: Deferring [ answer [ ^super answer + 5 ] ]
Object extend [ answer [ ^self class ] ]

own := {Constant. Getter. Computed. Inherited. Deferring} collect: [:each | each new field: 2].
others := {1. 1.5. 1e300. $a. nil. true. false. 'a'. #a. #(). #[]. 1 / 2. 1 @ 2. []. Object.
    Object new. 1 << 70}.
ask := [:receivers | receivers collect: [:each | each answer]].
twice := [:receivers |
    (ask value: receivers) = (ask value: receivers) ifTrue: [ask value: receivers]].

(twice value: (own first: 1)) printNl.  "=> #(1)"
(twice value: (own first: 4)) printNl.  "=> #(1 2 3 0)"
((twice value: others , own) = ((others collect: [:each | each class]) , #(1 2 3 0 5))) printNl.
"=> true"

"A replaced method, a new override, and the target of a super send."
Constant extend [ answer [ ^field * 10 ] ]
Getter extend [ answer [ ^#constant ] ]
Base extend [ answer [ ^100 ] ]
(twice value: own) printNl.  "=> #(20 #constant 3 100 105)"
Inherited extend [ answer [ ^#own ] ]
Number extend [ answer [ ^#number ] ]
(twice value: {own fourth. 1. 1.5}) printNl.  "=> #(#own #number #number)"
