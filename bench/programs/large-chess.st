"Chess: two players with different tastes search a few moves ahead, from random openings."

Object subclass: Dice [
    "A seeded generator whose products are exact in a double."
    | state |
    Dice class >> seed: anInteger [ ^self new seed: anInteger ]
    seed: anInteger [ state := anInteger ]

    below: limit [
        state := state * 48271 \\ 2147483647.
        ^state \\ limit
    ]

    from: low to: high [ ^low + (self below: high - low + 1) ]
    pick: choices [ ^choices at: (self below: choices size) + 1 ]
]

Object subclass: Square [
    "Files and ranks count from zero."
    | board file rank piece |
    board: aBoard index: anInteger [
        board := aBoard.
        file := anInteger \\ 8.
        rank := anInteger // 8
    ]

    file [ ^file ]
    rank [ ^rank ]
    index [ ^rank * 8 + file ]
    piece [ ^piece ]
    piece: aPiece [ piece := aPiece ]
    isEmpty [ ^piece isNil ]
    step: offset [ ^board file: file + offset x rank: rank + offset y ]
    offsetTo: other [ ^other file - file @ (other rank - rank) ]
    centrality [ ^(file min: 7 - file) + (rank min: 7 - rank) ]

    sees: target [
        | direction next |
        direction := (target file - file) sign @ (target rank - rank) sign.
        next := self step: direction.
        [next ~~ target and: [next isEmpty]] whileTrue: [next := next step: direction].
        ^next == target
    ]
]

Object subclass: Move [
    | piece from to |
    Move class >> of: aPiece to: aSquare [ ^self new piece: aPiece to: aSquare ]

    piece: aPiece to: aSquare [
        piece := aPiece.
        from := aPiece square.
        to := aSquare
    ]

    piece [ ^piece ]
    to [ ^to ]
    gain [ ^0 ]
    passedSquare [ ^nil ]
    priority [ ^self gain * 64 + from index * 64 + to index ]
    make [ piece lift; placeOn: to; countMoves: 1 ]
    unmake [ piece lift; placeOn: from; countMoves: -1 ]
]

Move subclass: DoubleStep [
    passedSquare [ ^from step: 0 @ piece side forward ]
]

Move subclass: Capture [
    | victim scene |
    victim: aPiece [
        victim := aPiece.
        scene := aPiece square
    ]

    gain [ ^victim worth - (piece worth // 20) ]
    make [ victim lift. super make ]
    unmake [ super unmake. victim placeOn: scene ]
]

Move subclass: CompoundMove [
    | part |
    part: aMove [ part := aMove ]
]

CompoundMove subclass: Castling [
    make [ super make. part make ]
    unmake [ part unmake. super unmake ]
]

CompoundMove subclass: Promotion [
    | heir |
    heir: aPiece [ heir := aPiece ]
    gain [ ^part gain + heir worth ]

    make [
        part make.
        piece lift.
        piece side pieces addLast: (heir placeOn: to)
    ]

    unmake [
        piece side pieces removeLast lift.
        piece placeOn: to.
        part unmake
    ]
]

Object subclass: Piece [
    | side square moveCount |
    Straights := {0 @ 1. 1 @ 0. 0 @ -1. -1 @ 0}.
    Diagonals := {1 @ 1. 1 @ -1. -1 @ -1. -1 @ 1}.
    Compass := Straights , Diagonals.
    Piece class >> of: aSide [ ^self new side: aSide ]
    initialize [ moveCount := 0 ]
    side: aSide [ side := aSide ]
    side [ ^side ]
    square [ ^square ]
    isInPlay [ ^square notNil ]
    isPawn [ ^false ]
    hasMoved [ ^moveCount > 0 ]
    countMoves: change [ moveCount := moveCount + change ]
    placement [ ^3 * square centrality ]
    placeOn: aSquare [ square := aSquare. square piece: self ]
    lift [ square piece: nil. square := nil ]
    capture: victim on: target [ ^(Capture of: self to: target) victim: victim ]

    try: target do: aBlock [
        target isEmpty ifTrue: [^aBlock value: (Move of: self to: target)].
        target piece side == side ifFalse: [aBlock value: (self capture: target piece on: target)]
    ]
]

Piece subclass: Stepper [
    attacks: target [ ^self reaches: (square offsetTo: target) abs ]

    movesAfter: lastMove do: aBlock [
        self offsets do: [:offset |
            (square step: offset) ifNotNil: [:target | self try: target do: aBlock]]
    ]
]

Stepper subclass: Knight [
    Jumps := {1 @ 2. 2 @ 1. 2 @ -1. 1 @ -2. -1 @ -2. -2 @ -1. -2 @ 1. -1 @ 2}.
    worth [ ^320 ]
    offsets [ ^Jumps ]
    reaches: span [ ^span x * span y = 2 ]
    placement [ ^2 * super placement ]
]

Stepper subclass: King [
    worth [ ^1000 ]
    offsets [ ^Compass ]
    reaches: span [ ^(span x max: span y) = 1 ]
    placement [ ^super placement negated ]

    movesAfter: lastMove do: aBlock [
        super movesAfter: lastMove do: aBlock.
        self hasMoved ifTrue: [^self].
        self castleWith: (square step: 3 @ 0) piece toward: 1 do: aBlock.
        self castleWith: (square step: -4 @ 0) piece toward: -1 do: aBlock
    ]

    castleWith: rook toward: way do: aBlock [
        | crossed |
        (rook notNil and: [rook hasMoved not and: [square sees: rook square]]) ifFalse: [^self].
        crossed := square step: way @ 0.
        (side isInCheck or: [side opponent attacks: crossed]) ifTrue: [^self].
        aBlock value:
            ((Castling of: self to: (crossed step: way @ 0)) part: (Move of: rook to: crossed))
    ]
]

Piece subclass: Slider [
    attacks: target [ ^(self reaches: (square offsetTo: target) abs) and: [square sees: target] ]

    movesAfter: lastMove do: aBlock [
        self directions do: [:direction | self slide: direction do: aBlock]
    ]

    slide: direction do: aBlock [
        | target |
        target := square.
        [(target := target step: direction) notNil] whileTrue: [
            self try: target do: aBlock.
            target isEmpty ifFalse: [^self]]
    ]
]

Slider subclass: Bishop [
    worth [ ^330 ]
    directions [ ^Diagonals ]
    reaches: span [ ^span x = span y ]
]

Slider subclass: Rook [
    worth [ ^500 ]
    directions [ ^Straights ]
    reaches: span [ ^span x = 0 or: [span y = 0] ]
]

Slider subclass: Queen [
    worth [ ^900 ]
    directions [ ^Compass ]
    reaches: span [ ^span x = span y or: [span x * span y = 0] ]
    placement [ ^square centrality ]
]

Piece subclass: Pawn [
    worth [ ^100 ]
    isPawn [ ^true ]
    progress [ ^(square rank - side homeRank) abs ]
    placement [ ^super placement + self progress squared ]

    attacks: target [
        ^target rank - square rank = side forward and: [(target file - square file) abs = 1]
    ]

    movesAfter: lastMove do: aBlock [
        self advancesDo: aBlock.
        #(-1 1) do: [:way |
            (square step: way @ side forward) ifNotNil: [:target |
                (self victimOn: target after: lastMove) ifNotNil: [:victim |
                    self offer: (self capture: victim on: target) to: aBlock]]]
    ]

    advancesDo: aBlock [
        | ahead |
        ahead := square step: 0 @ side forward.
        ahead isEmpty ifFalse: [^self].
        self offer: (Move of: self to: ahead) to: aBlock.
        self progress = 1 ifFalse: [^self].
        ahead := ahead step: 0 @ side forward.
        ahead isEmpty ifTrue: [aBlock value: (DoubleStep of: self to: ahead)]
    ]

    victimOn: target after: lastMove [
        (lastMove notNil and: [lastMove passedSquare == target]) ifTrue: [^lastMove piece].
        ^target piece ifNotNil: [:other | other side == side ifFalse: [other]]
    ]

    offer: aMove to: aBlock [
        self progress < 6 ifTrue: [^aBlock value: aMove].
        {Queen. Rook. Bishop. Knight} do: [:kind |
            aBlock value: ((Promotion of: self to: aMove to) part: aMove; heir: (kind of: side))]
    ]
]

Object subclass: Side [
    | forward homeRank pieces king opponent |
    forward [ ^forward ]
    homeRank [ ^homeRank ]
    pieces [ ^pieces ]
    opponent [ ^opponent ]
    isInCheck [ ^opponent attacks: king square ]
    attacks: aSquare [ ^pieces anySatisfy: [:each | each isInPlay and: [each attacks: aSquare]] ]
    piecesDo: aBlock [ pieces do: [:each | each isInPlay ifTrue: [aBlock value: each]] ]

    setUpOn: aBoard rank: anInteger against: aSide [
        homeRank := anInteger.
        forward := homeRank = 0 ifTrue: [1] ifFalse: [-1].
        opponent := aSide.
        pieces := OrderedCollection new.
        {Rook. Knight. Bishop. Queen. King. Bishop. Knight. Rook} withIndexDo: [:kind :index |
            pieces
                add: ((kind of: self) placeOn: (aBoard file: index - 1 rank: homeRank));
                add: ((Pawn of: self) placeOn: (aBoard file: index - 1 rank: homeRank + forward))].
        king := (aBoard file: 4 rank: homeRank) piece
    ]
]

Object subclass: Board [
    | squares mover history |
    initialize [
        | black |
        squares := (0 to: 63) collect: [:index | Square new board: self index: index].
        history := OrderedCollection new.
        mover := Side new.
        black := Side new setUpOn: self rank: 7 against: mover.
        mover setUpOn: self rank: 0 against: black
    ]

    mover [ ^mover ]
    lastMove [ ^history isEmpty ifFalse: [history last] ]
    play: aMove [ history addLast: aMove make. mover := mover opponent ]
    takeBack [ history removeLast unmake. mover := mover opponent ]

    file: file rank: rank [
        ((file between: 0 and: 7) and: [rank between: 0 and: 7]) ifFalse: [^nil].
        ^squares at: rank * 8 + file + 1
    ]

    candidates [
        | moves |
        moves := OrderedCollection new.
        mover piecesDo: [:piece | piece movesAfter: self lastMove do: [:move | moves add: move]].
        ^moves
    ]

    try: aMove ifLegal: aBlock [
        "Answers the block's value in the position after the move, or nil."
        | result |
        self play: aMove.
        result := mover opponent isInCheck ifFalse: [aBlock value].
        self takeBack.
        ^result
    ]

    legalMoves [ ^self candidates select: [:move | (self try: move ifLegal: [true]) notNil] ]
]

Object subclass: Player [
    | board visited |
    Player class >> at: aBoard [ ^self new board: aBoard ]
    board: aBoard [ board := aBoard. visited := 0 ]
    visited [ ^visited ]
    evaluate [ ^(self rate: board mover) - (self rate: board mover opponent) ]
    ordered: moves [ ^moves sort: [:a :b | a priority > b priority] ]

    rate: aSide [
        | total |
        total := 0.
        aSide piecesDo: [:piece | total := total + piece worth + piece placement].
        ^total
    ]

    score: aMove depth: depth above: floor below: ceiling [
        ^board try: aMove ifLegal: [
            (self search: depth - 1 above: ceiling negated below: floor negated) negated]
    ]

    search: depth above: floor below: ceiling [
        "Past its depth it follows only captures and promotions, and not for long."
        | best moves |
        visited := visited + 1.
        depth > 0 ifFalse: [
            best := self evaluate.
            (best >= ceiling or: [depth <= -2]) ifTrue: [^best]].
        moves := board candidates.
        depth > 0 ifFalse: [moves := moves select: [:move | move gain > 0]].
        (self ordered: moves) do: [:move |
            (self score: move depth: depth above: (floor max: (best ifNil: [floor])) below: ceiling)
                ifNotNil: [:score |
                    score >= ceiling ifTrue: [^score].
                    best := score max: (best ifNil: [score])]].
        ^best ifNil: [board mover isInCheck ifTrue: [-50000 - depth] ifFalse: [0]]
    ]

    choose [
        | best choice |
        best := -99999.
        (self ordered: board legalMoves) do: [:move |
            | score |
            score := self score: move depth: 2 above: best below: 99999.
            score > best ifTrue: [best := score. choice := move]].
        ^choice
    ]
]

Player subclass: CarefulPlayer [
    "Dislikes pawns that share a file."
    rate: aSide [
        | files pawns |
        files := Set new.
        pawns := 0.
        aSide piecesDo: [:piece |
            piece isPawn ifTrue: [files add: piece square file. pawns := pawns + 1]].
        ^(super rate: aSide) - (15 * (pawns - files size))
    ]
]

dice := Dice seed: 1851.
checksum := 0.
2 timesRepeat: [
    | board players turn move |
    board := Board new.
    players := {Player at: board. CarefulPlayer at: board}.
    6 timesRepeat: [board play: (dice pick: board legalMoves)].
    turn := 0.
    [turn < 70 and: [(move := (players at: turn \\ 2 + 1) choose) notNil]] whileTrue: [
        board play: move.
        checksum := checksum * 31 + move priority \\ 1000003.
        turn := turn + 1].
    players do: [:player | checksum := checksum * 31 + player visited \\ 1000003]].
checksum = 890498 ifFalse: [Error signal: 'wrong result'].
