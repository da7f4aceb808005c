"Floats in small vector objects: a chain of beads on springs swings until it hangs still."

Object subclass: Vector [
    | x y z |
    Vector class >> x: a y: b z: c [ ^self new setX: a y: b z: c ]
    Vector class >> zero [ ^self x: 0.0 y: 0.0 z: 0.0 ]
    setX: a y: b z: c [ x := a. y := b. z := c ]
    x [ ^x ]
    y [ ^y ]
    z [ ^z ]
    + other [ ^Vector x: x + other x y: y + other y z: z + other z ]
    - other [ ^Vector x: x - other x y: y - other y z: z - other z ]
    * factor [ ^Vector x: x * factor y: y * factor z: z * factor ]
    dot: other [ ^x * other x + (y * other y) + (z * other z) ]
    length [ ^(self dot: self) sqrt ]
]

Object subclass: Bead [
    | position velocity force |
    Gravity := Vector x: 0.0 y: -9.8 z: 0.0.
    Bead class >> at: aVector [ ^self new position: aVector ]

    initialize [
        velocity := Vector zero.
        force := Gravity
    ]

    position [ ^position ]
    position: aVector [ position := aVector ]
    push: aVector [ force := force + aVector ]
    pull: aVector [ force := force - aVector ]

    moveFor: dt [
        velocity := velocity * 0.995 + (force * dt).
        position := position + (velocity * dt).
        force := Gravity
    ]
]

Object subclass: Spring [
    | start end restLength stiffness |
    Spring class >> from: aBead to: anotherBead [ ^self new start: aBead end: anotherBead ]

    start: aBead end: anotherBead [
        start := aBead.
        end := anotherBead.
        restLength := self span length.
        stiffness := 980.0
    ]

    span [ ^end position - start position ]

    act [
        | span length tension |
        span := self span.
        length := span length.
        tension := span * (stiffness * (length - restLength) / length).
        start push: tension.
        end pull: tension
    ]
]

beads := (0 to: 20) collect: [:n | Bead at: (Vector x: 0.6 * n y: 0.0 z: 0.8 * n)].
springs := beads overlappingPairsCollect: [:upper :lower | Spring from: upper to: lower].
loose := beads allButFirst.
8000 timesRepeat: [
    springs do: [:spring | spring act].
    loose do: [:bead | bead moveFor: 0.01]].
(beads last position y + 22.1) abs < 1.0e-6 ifFalse: [Error signal: 'wrong result'].
