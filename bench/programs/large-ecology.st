"An ecology: plants, grazers and hunters live on a grid through the seasons, and are counted."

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

Object subclass: Cell [
    | neighbours surroundings plant animal |
    neighbours [ ^neighbours ]
    neighbours: cells [ neighbours := cells ]
    surroundings [ ^surroundings ]
    surroundings: cells [ surroundings := cells ]
    plant [ ^plant ]
    plant: aPlant [ plant := aPlant ]
    animal [ ^animal ]
    animal: anAnimal [ animal := anAnimal ]
    isFree [ ^animal isNil ]
    isBare [ ^plant isNil ]
    freeNeighbours [ ^neighbours select: [:each | each isFree] ]
    holds: aBlock [ ^animal notNil and: [aBlock value: animal] ]
    countNearby: aBlock [ ^neighbours count: [:each | each holds: aBlock] ]
    effort [ ^1.0 ]
    cover [ ^0 ]
]

Cell subclass: Meadow [
    fertility [ ^1.0 ]
]

Meadow subclass: Wood [
    fertility [ ^0.7 ]
    cover [ ^35 ]
]

Cell subclass: Marsh [
    fertility [ ^1.3 ]
    effort [ ^1.8 ]
    cover [ ^15 ]
]

Marsh subclass: Lake [
    fertility [ ^0.0 ]
    isFree [ ^false ]
    isBare [ ^false ]
]

Object subclass: Organism [
    | world cell age energy isAlive |
    Organism class >> in: aWorld at: aCell energy: amount [
        ^aWorld adopt: (self new world: aWorld energy: amount; settleIn: aCell)
    ]

    world: aWorld energy: amount [
        world := aWorld.
        energy := amount.
        age := 0.
        isAlive := true
    ]

    cell [ ^cell ]
    age [ ^age ]
    energy [ ^energy ]
    isAlive [ ^isAlive ]
    gain: amount [ energy := energy + amount min: self capacity ]
    spend: amount [ energy := energy - amount ]

    step [
        age := age + 1.
        age > self lifespan ifTrue: [^self dieOf: #age].
        self live.
        energy > 0.0 ifFalse: [self dieOf: #hunger]
    ]

    dieOf: cause [
        isAlive := false.
        self leave.
        world noteDeathOf: self from: cause
    ]
]

Organism subclass: Plant [
    settleIn: aCell [ cell := aCell. cell plant: self ]
    leave [ cell plant: nil ]
    isRipe [ ^energy > (self capacity * 0.5) ]

    live [
        self gain: self growth * cell fertility * world sunlight.
        (self isRipe and: [world chance: self spread]) ifTrue: [self seed]
    ]

    seed [
        | target |
        target := world pick: cell neighbours.
        target isBare ifTrue: [self class in: world at: target energy: 1.0]
    ]

    yield: appetite [
        | bite |
        bite := appetite min: energy.
        self spend: bite.
        energy > 0.0 ifFalse: [self dieOf: #grazing].
        ^bite
    ]
]

Plant subclass: Grass [
    lifespan [ ^60 ]
    capacity [ ^6.0 ]
    growth [ ^0.6 ]
    spread [ ^25 ]
]

Plant subclass: Shrub [
    lifespan [ ^200 ]
    capacity [ ^16.0 ]
    growth [ ^0.4 ]
    spread [ ^6 ]
]

Shrub subclass: Bramble [
    spread [ ^4 ]
    yield: appetite [ ^super yield: appetite * 0.5 ]
]

Object subclass: Behaviour [
    "An animal follows the first of its behaviours that finds something to do."
    move: anAnimal toBest: aBlock [
        | choices |
        choices := anAnimal cell freeNeighbours.
        choices isEmpty ifTrue: [^false].
        anAnimal moveTo: (choices detectMax: aBlock).
        ^true
    ]
]

Behaviour subclass: Flee [
    guide: anAnimal in: aWorld [
        | isThreat |
        isThreat := [:other | other hunts: anAnimal].
        (anAnimal cell countNearby: isThreat) = 0 ifTrue: [^false].
        ^self move: anAnimal toBest: [:cell | cell cover - (50 * (cell countNearby: isThreat))]
    ]
]

Behaviour subclass: Breed [
    guide: anAnimal in: aWorld [
        | nests |
        (anAnimal isFertile and: [aWorld chance: anAnimal fecundity]) ifFalse: [^false].
        nests := anAnimal cell freeNeighbours.
        nests isEmpty ifTrue: [^false].
        anAnimal giveBirthIn: (aWorld pick: nests).
        ^true
    ]
]

Behaviour subclass: Wander [
    guide: anAnimal in: aWorld [ ^self move: anAnimal toBest: [:cell | aWorld roll] ]
]

Wander subclass: Herd [
    guide: anAnimal in: aWorld [
        (aWorld chance: 30) ifTrue: [^super guide: anAnimal in: aWorld].
        ^self
            move: anAnimal
            toBest: [:cell | cell countNearby: [:other | other class == anAnimal class]]
    ]
]

Behaviour subclass: Feed [
    guide: anAnimal in: aWorld [ ^anAnimal isHungry and: [self feed: anAnimal in: aWorld] ]
]

Feed subclass: Graze [
    feed: anAnimal in: aWorld [
        | plant |
        plant := anAnimal cell plant ifNil: [^false].
        anAnimal gain: (plant yield: anAnimal appetite).
        ^true
    ]
]

Feed subclass: Forage [
    feed: anAnimal in: aWorld [
        (anAnimal cell neighbours anySatisfy: [:cell | cell plant notNil]) ifFalse: [^false].
        ^self
            move: anAnimal
            toBest: [:cell | cell plant ifNil: [0.0] ifNotNil: [:plant | plant energy]]
    ]
]

Feed subclass: Pounce [
    feed: anAnimal in: aWorld [
        | scene prey |
        scene := anAnimal cell neighbours
            detect: [:cell | cell holds: [:other | anAnimal hunts: other]]
            ifNone: [^false].
        prey := scene animal.
        aWorld roll + scene cover < (45.0 * anAnimal vigour / prey vigour) ifTrue: [
            prey dieOf: #hunting.
            anAnimal gain: prey energy * 0.8; moveTo: scene].
        ^true
    ]
]

Feed subclass: Stalk [
    feed: anAnimal in: aWorld [
        | isPrey |
        isPrey := [:other | anAnimal hunts: other].
        (anAnimal cell surroundings anySatisfy: [:cell | cell holds: isPrey]) ifFalse: [^false].
        ^self move: anAnimal toBest: [:cell | cell countNearby: isPrey]
    ]
]

Organism subclass: Animal [
    "Vigour is inherited. It helps in a chase, and costs energy."
    | vigour |
    initialize [ vigour := 1.0 ]
    vigour [ ^vigour ]
    vigour: aFloat [ vigour := aFloat ]
    settleIn: aCell [ cell := aCell. cell animal: self ]
    leave [ cell animal: nil ]
    capacity [ ^12.0 * self bulk ]
    appetite [ ^1.5 * self bulk ]
    lifespan [ ^40 * self bulk ]
    upkeep [ ^0.2 * self bulk * vigour ]
    isHungry [ ^energy < (self capacity * 0.8) ]
    isFertile [ ^age > (3 * self bulk) and: [energy > (self capacity * 0.6)] ]
    hunts: other [ ^false ]
    moveTo: aCell [ self leave; settleIn: aCell; spend: 0.2 * aCell effort ]

    live [
        self spend: self upkeep.
        self behaviours anySatisfy: [:each | each guide: self in: world]
    ]

    giveBirthIn: aCell [
        | share |
        share := energy * 0.4.
        self spend: share.
        (self class in: world at: aCell energy: share)
            vigour: vigour * (0.901 + (world roll * 0.002))
    ]
]

Animal subclass: Grazer [
    Habits := {Flee new. Breed new. Graze new. Forage new. Wander new}.
    behaviours [ ^Habits ]
]

Grazer subclass: Rabbit [
    bulk [ ^1 ]
    fecundity [ ^30 ]
]

Grazer subclass: Deer [
    HerdHabits := {Flee new. Breed new. Graze new. Forage new. Herd new}.
    behaviours [ ^HerdHabits ]
    bulk [ ^3 ]
    fecundity [ ^10 ]
]

Animal subclass: Hunter [
    Tactics := {Breed new. Pounce new. Stalk new. Wander new}.
    behaviours [ ^Tactics ]
    upkeep [ ^super upkeep * 0.5 ]
    hunts: other [ ^other bulk < self bulk ]
]

Hunter subclass: Fox [
    bulk [ ^2 ]
    fecundity [ ^10 ]
]

Hunter subclass: Wolf [
    bulk [ ^4 ]
    fecundity [ ^4 ]
]

Wolf subclass: Bear [
    Ways := {Breed new. Pounce new. Graze new. Forage new. Wander new}.
    behaviours [ ^Ways ]
    bulk [ ^6 ]
    fecundity [ ^1 ]
    appetite [ ^1.0 ]
]

Object subclass: Series [
    "A running mean and deviation."
    | count mean squares |
    initialize [ count := 0. mean := squares := 0.0 ]
    deviation [ ^(squares / (count max: 1)) sqrt ]
    figures [ ^{count. (mean * 1000) floor. (self deviation * 1000) floor} ]

    add: aNumber [
        | change |
        count := count + 1.
        change := aNumber - mean.
        mean := mean + (change / count).
        squares := squares + (change * (aNumber - mean))
    ]
]

Object subclass: Record [
    "What is known of one species."
    | numbers energies lifetimes deaths |
    initialize [
        numbers := Series new.
        energies := Series new.
        lifetimes := Series new.
        deaths := Bag new
    ]

    noteDeathOf: anOrganism from: cause [
        lifetimes add: anOrganism age.
        deaths add: cause
    ]

    survey: members [
        numbers add: members size.
        members do: [:each | energies add: each energy]
    ]

    figures [
        ^({numbers. energies. lifetimes} flatCollect: [:series | series figures])
            , (#(age hunger grazing hunting) collect: [:cause | deaths occurrencesOf: cause])
    ]
]

Object subclass: World [
    "A square of cells whose opposite edges meet."
    | dice cells organisms species records day |
    Width := 40.

    initialize [
        dice := Dice seed: 1859.
        day := 0.
        organisms := OrderedCollection new.
        species := {Grass. Shrub. Bramble. Rabbit. Deer. Fox. Wolf. Bear}.
        records := Dictionary new.
        species do: [:each | records at: each put: Record new].
        cells := (1 to: Width squared) collect: [:n |
            (self pick: {Meadow. Meadow. Meadow. Meadow. Wood. Wood. Marsh. Lake}) new].
        cells withIndexDo: [:cell :index |
            cell
                neighbours: (self ring: 1 around: index - 1);
                surroundings: (self ring: 2 around: index - 1)].
        60 timesRepeat: [self welcomeMigrants]
    ]

    ring: radius around: place [
        | ring |
        ring := OrderedCollection new.
        radius negated to: radius do: [:y |
            radius negated to: radius do: [:x |
                (x abs max: y abs) = radius
                    ifTrue: [ring add: (self x: place \\ Width + x y: place // Width + y)]]].
        ^ring asArray
    ]

    x: x y: y [ ^cells at: y \\ Width * Width + (x \\ Width) + 1 ]
    roll [ ^dice below: 100 ]
    chance: percent [ ^self roll < percent ]
    pick: choices [ ^dice pick: choices ]
    sunlight [ ^0.4 + ((day \\ 80 - 40) abs * 0.025) ]
    adopt: anOrganism [ ^organisms add: anOrganism ]
    figures [ ^species flatCollect: [:each | (records at: each) figures] ]

    noteDeathOf: anOrganism from: cause [
        (records at: anOrganism class) noteDeathOf: anOrganism from: cause
    ]

    welcomeMigrants [
        species do: [:each |
            | cell |
            cell := self pick: cells.
            (cell isFree and: [cell isBare]) ifTrue: [each in: self at: cell energy: 6.0]]
    ]

    survey [
        | groups |
        groups := organisms groupedBy: [:each | each class].
        species do: [:each | (records at: each) survey: (groups at: each ifAbsent: [#()])]
    ]

    step [
        day := day + 1.
        organisms copy do: [:each | each isAlive ifTrue: [each step]].
        organisms := organisms select: [:each | each isAlive].
        day \\ 5 = 0 ifTrue: [self survey; welcomeMigrants]
    ]
]

world := World new.
700 timesRepeat: [world step].
checksum := world figures inject: 0 into: [:sum :figure | sum * 31 + figure \\ 1000003].
checksum = 502710 ifFalse: [Error signal: 'wrong result'].
