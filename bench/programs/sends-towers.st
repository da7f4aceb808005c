"Small methods and accessors: the towers of Hanoi, with pegs that are stacks of disks."

Object subclass: Disk [
    | width below |
    width [ ^width ]
    width: anInteger [ width := anInteger ]
    below [ ^below ]
    below: aDisk [ below := aDisk ]
]

Object subclass: Peg [
    | top |
    push: aDisk [
        (top notNil and: [top width < aDisk width]) ifTrue: [self error: 'the disk is too wide'].
        aDisk below: top.
        top := aDisk
    ]

    pop [
        | disk |
        disk := top.
        top := disk below.
        ^disk
    ]

    move: count to: target using: spare [
        | moves |
        count = 0 ifTrue: [^0].
        moves := self move: count - 1 to: spare using: target.
        target push: self pop.
        ^moves + 1 + (spare move: count - 1 to: target using: self)
    ]
]

peg := Peg new.
21 to: 1 by: -1 do: [:width | peg push: (Disk new width: width)].
(peg move: 21 to: Peg new using: Peg new) = 2097151 ifFalse: [Error signal: 'wrong result'].
