"Bit operations: packs fields of mixed widths into bytes, checksums them, and unpacks them."

Object subclass: BitWriter [
    | bytes pending count |
    initialize [
        bytes := OrderedCollection new.
        pending := count := 0
    ]

    bytes [ ^bytes ]

    write: anInteger width: width [
        pending := pending | (anInteger << count).
        count := count + width.
        [count >= 8] whileTrue: [
            bytes add: pending & 16rFF.
            pending := pending >> 8.
            count := count - 8]
    ]

    flush [ self write: 0 width: 7 ]
]

Object subclass: BitReader [
    | input pending count |
    BitReader class >> on: bytes [ ^self new input: bytes readStream ]
    initialize [ pending := count := 0 ]
    input: aStream [ input := aStream ]

    read: width [
        | field |
        [count < width] whileTrue: [
            pending := pending bitOr: (input next bitShift: count).
            count := count + 8].
        field := pending bitAnd: (1 bitShift: width) - 1.
        pending := pending bitShift: width negated.
        count := count - width.
        ^field
    ]
]

Object subclass: Packing [
    grayCodeOf: n [ ^n bitXor: n >> 1 ]
    widthAt: n [ ^(n & 15) + 3 ]

    onesIn: anInteger [
        | rest ones |
        rest := anInteger.
        ones := 0.
        [rest = 0] whileFalse: [
            rest := rest & (rest - 1).
            ones := ones + 1].
        ^ones
    ]

    checksumOf: bytes [
        ^bytes inject: 0 into: [:sum :byte | (sum << 5 | (sum >> 19)) & 16rFFFFFF bitXor: byte]
    ]

    pack: count from: start [
        | writer |
        writer := BitWriter new.
        1 to: count do: [:n |
            | width |
            width := self widthAt: n.
            writer write: (self grayCodeOf: start + (n * 37)) & ((1 << width) - 1) width: width].
        ^writer flush; bytes
    ]

    roundTrip: count from: start [
        | bytes reader |
        bytes := self pack: count from: start.
        reader := BitReader on: bytes.
        ^(1 to: count)
            inject: (self checksumOf: bytes)
            into: [:sum :n | sum + (self onesIn: (reader read: (self widthAt: n)))]
    ]
]

packing := Packing new.
total := 0.
1 to: 120 do: [:start | total := total + (packing roundTrip: 5000 from: start)].
total = 994605426 ifFalse: [Error signal: 'wrong result'].
