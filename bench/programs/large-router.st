"A journey planner: lays out a road network, and finds routes for several kinds of traveller with
several search strategies, while the traffic changes."

Object subclass: Dice [
    | seed |
    initialize [ seed := 42 ]
    pick: choices [ ^choices at: (self roll: choices size) ]

    roll: sides [
        seed := seed * 16807 \\ 2147483647.
        ^seed \\ sides + 1
    ]
]

Object subclass: PriorityQueue [
    "A binary heap of elements that understand precedes:."
    | elements |
    initialize [ elements := OrderedCollection new ]
    isEmpty [ ^elements isEmpty ]
    is: index before: other [ ^(elements at: index) precedes: (elements at: other) ]

    add: element [
        elements addLast: element.
        self raise: elements size
    ]

    removeFirst [
        | first |
        elements swap: 1 with: elements size.
        first := elements removeLast.
        self lower: 1.
        ^first
    ]

    raise: index [
        | parent |
        parent := index // 2.
        (parent > 0 and: [self is: index before: parent]) ifFalse: [^self].
        elements swap: index with: parent.
        self raise: parent
    ]

    lower: index [
        | child |
        child := index * 2.
        child > elements size ifTrue: [^self].
        (child < elements size and: [self is: child + 1 before: child])
            ifTrue: [child := child + 1].
        (self is: child before: index) ifFalse: [^self].
        elements swap: index with: child.
        self lower: child
    ]
]

Object subclass: Junction [
    "Positions are in metres, and times in seconds."
    | number position roads |
    initialize [ roads := OrderedCollection new ]
    number: anInteger position: aPoint [ number := anInteger. position := aPoint ]
    number [ ^number ]
    position [ ^position ]
    roads [ ^roads ]
    delay [ ^0 ]

    distanceTo: other [
        | offset |
        offset := other position - position.
        ^(offset x squared + offset y squared) asFloat sqrt floor
    ]
]

Junction subclass: Roundabout [ delay [ ^4 ] ]
Junction subclass: TrafficLights [ delay [ ^roads size * 6 ] ]

Object subclass: Road [
    | start end length traffic |
    from: aJunction to: anotherJunction [
        start := aJunction.
        end := anotherJunction.
        length := (start distanceTo: end) + 1.
        traffic := 0.
        start roads add: self.
        end roads add: self
    ]

    length [ ^length ]
    across: junction [ ^junction == start ifTrue: [end] ifFalse: [start] ]
    leadsFrom: junction [ ^true ]
    toll [ ^0 ]
    takesMotors [ ^true ]
    takesLorries [ ^self takesMotors ]
    takesBicycles [ ^true ]
    waitingTime [ ^traffic // self lanes ]
    lanes [ ^1 ]
    carry: vehicles [ traffic := traffic + vehicles ]
    ease [ traffic := traffic * 2 // 3 ]
]

Road subclass: Street [ speedLimit [ ^13 ] ]
Street subclass: OneWayStreet [ leadsFrom: junction [ ^junction == start ] ]
Street subclass: Lane [ speedLimit [ ^8 ] takesLorries [ ^false ] ]
Lane subclass: CyclePath [ takesMotors [ ^false ] waitingTime [ ^0 ] ]
Road subclass: MainRoad [ speedLimit [ ^22 ] lanes [ ^2 ] ]
MainRoad subclass: Motorway [ speedLimit [ ^33 ] lanes [ ^3 ] takesBicycles [ ^false ] ]

Motorway subclass: TollRoad [
    toll [ ^length // 40 ]
    waitingTime [ ^super waitingTime + 10 ]
]

Object subclass: Traveller [
    "Gives each road a cost, which is never below the estimate for the same distance."
    speedOn: road [ ^road speedLimit min: self topSpeed ]
    timeOn: road [ ^road length // (self speedOn: road) + 1 ]
    costOf: road to: junction [ ^(self timeOn: road) + junction delay ]
    estimateFor: distance [ ^distance // self topSpeed ]
    bulk [ ^0 ]
]

Traveller subclass: Cyclist [
    topSpeed [ ^6 ]
    mayUse: road [ ^road takesBicycles ]
    fearOf: road [ ^road takesMotors ifTrue: [road speedLimit] ifFalse: [0] ]
    costOf: road to: junction [ ^(super costOf: road to: junction) + (self fearOf: road) ]
]

Traveller subclass: Motorist [
    topSpeed [ ^33 ]
    bulk [ ^6 ]
    mayUse: road [ ^road takesMotors ]
    timeOn: road [ ^(super timeOn: road) + road waitingTime ]
]

Motorist subclass: ThriftyMotorist [
    costOf: road to: junction [ ^(super costOf: road to: junction) + (road toll * 3) ]
]

ThriftyMotorist subclass: LorryDriver [
    topSpeed [ ^24 ]
    bulk [ ^super bulk * 3 ]
    mayUse: road [ ^road takesLorries ]
]

Object subclass: Route [
    "A way to a junction, which is another route and one more road."
    | junction road previous cost |
    Route class >> at: junction [ ^self new junction: junction road: nil previous: nil cost: 0 ]
    junction [ ^junction ]
    road [ ^road ]
    previous [ ^previous ]
    cost [ ^cost ]

    junction: aJunction road: aRoad previous: aRoute cost: anInteger [
        junction := aJunction.
        road := aRoad.
        previous := aRoute.
        cost := anInteger
    ]

    along: nextRoad for: traveller [
        | next |
        next := nextRoad across: junction.
        ^Route new
            junction: next road: nextRoad previous: self
            cost: cost + (traveller costOf: nextRoad to: next)
    ]

    roads [
        | roads step |
        roads := OrderedCollection new.
        step := self.
        [step previous isNil] whileFalse: [
            roads addFirst: step road.
            step := step previous].
        ^roads
    ]
]

Object subclass: Candidate [
    "Of two with the same priority, the one that was found first goes first."
    | route priority serial |
    route: aRoute priority: aNumber serial: anInteger [
        route := aRoute.
        priority := aNumber.
        serial := anInteger
    ]

    route [ ^route ]
    priority [ ^priority ]
    serial [ ^serial ]

    precedes: other [
        ^priority = other priority
            ifTrue: [serial < other serial]
            ifFalse: [priority < other priority]
    ]
]

Object subclass: Search [
    "Subclasses keep the frontier, and so choose which route is extended next."
    | traveller goal best settled |
    Search class >> for: traveller to: goal [ ^self new traveller: traveller goal: goal ]
    initialize [ best := Dictionary new. settled := Set new ]
    traveller: aTraveller goal: aJunction [ traveller := aTraveller. goal := aJunction ]
    effort [ ^settled size ]
    isGoal: junction [ ^junction == goal ]
    improves: route [ ^(best includesKey: route junction) not ]

    routeFrom: start [
        "Answers nil if there is none."
        self consider: (Route at: start).
        [self isExhausted] whileFalse: [
            | route |
            route := self takeNext.
            (self isGoal: route junction) ifTrue: [^route].
            (settled includes: route junction) ifFalse: [self extend: route]].
        ^nil
    ]

    roadsFrom: junction [
        ^junction roads select: [:road | (road leadsFrom: junction) and: [traveller mayUse: road]]
    ]

    extend: route [
        settled add: route junction.
        (self roadsFrom: route junction) do: [:road |
            self consider: (route along: road for: traveller)]
    ]

    consider: route [
        (self improves: route) ifFalse: [^self].
        best at: route junction put: route.
        self postpone: route
    ]
]

Search subclass: FewestRoads [
    | queue |
    initialize [ super initialize. queue := OrderedCollection new ]
    isExhausted [ ^queue isEmpty ]
    postpone: route [ queue addLast: route ]
    takeNext [ ^queue removeFirst ]
]

Search subclass: CheapestFirst [
    | queue count |
    initialize [ super initialize. queue := PriorityQueue new. count := 0 ]
    isExhausted [ ^queue isEmpty ]
    takeNext [ ^queue removeFirst route ]
    priorityOf: route [ ^route cost ]

    improves: route [
        ^best at: route junction ifPresent: [:known | route cost < known cost] ifAbsent: [true]
    ]

    postpone: route [
        count := count + 1.
        queue add: (Candidate new route: route priority: (self priorityOf: route) serial: count)
    ]
]

CheapestFirst subclass: NearestCharger [
    "Stops at the goal, or at any junction with a charging point."
    isGoal: junction [ ^junction number \\ 97 = 0 or: [super isGoal: junction] ]
]

CheapestFirst subclass: AStar [
    estimateFrom: junction [ ^traveller estimateFor: (junction distanceTo: goal) ]
    priorityOf: route [ ^(super priorityOf: route) + (self estimateFrom: route junction) ]
]

AStar subclass: WeightedAStar [
    estimateFrom: junction [ ^(super estimateFrom: junction) * 2 ]
]

AStar subclass: Greedy [
    priorityOf: route [ ^self estimateFrom: route junction ]
]

Object subclass: Leg [
    "A stretch of a journey on one kind of road."
    | kind length |
    kind: aClass [ kind := aClass. length := 0 ]
    length [ ^length ]
    continuesOn: road [ ^road class == kind ]
    add: road [ length := length + road length ]
]

Object subclass: Itinerary [
    | roads legs |
    roads: aCollection [
        roads := aCollection.
        legs := OrderedCollection new.
        roads do: [:road | (self legFor: road) add: road]
    ]

    legFor: road [
        (legs notEmpty and: [legs last continuesOn: road]) ifTrue: [^legs last].
        ^legs add: (Leg new kind: road class)
    ]

    tolls [ ^roads inject: 0 into: [:sum :road | sum + road toll] ]
    longestLeg [ ^legs inject: 0 into: [:longest :leg | longest max: leg length] ]
    digest [ ^legs size + self tolls + self longestLeg ]
    travelBy: traveller [ roads do: [:road | road carry: traveller bulk] ]
]

Object subclass: Network [
    "A bent grid of streets with some gaps, main roads on every fifth line, and motorways above."
    | dice junctions roads |
    Side := 30.

    dice: aDice [
        dice := aDice.
        junctions := OrderedCollection new.
        roads := OrderedCollection new.
        self placesEvery: 1 do: [:place | self addJunctionAt: place].
        self placesEvery: 1 do: [:place |
            self link: place to: place + (1 @ 0) by: (self kindOnLine: place y).
            self link: place to: place + (0 @ 1) by: (self kindOnLine: place x)].
        self placesEvery: 5 do: [:place |
            self link: place to: place + (dice pick: {5 @ 0. 0 @ 5. 5 @ 5}) by: self fastKind]
    ]

    anyJunction [ ^dice pick: junctions ]
    junctionAt: place [ ^junctions at: place y * Side + place x + 1 ]
    fastKind [ ^dice pick: {Motorway. Motorway. TollRoad} ]
    ease [ roads do: [:road | road ease] ]

    placesEvery: step do: aBlock [
        0 to: Side - 1 by: step do: [:y | 0 to: Side - 1 by: step do: [:x | aBlock value: x @ y]]
    ]

    addJunctionAt: place [
        junctions add: ((dice pick: {Junction. Junction. Roundabout. TrafficLights}) new
            number: junctions size + 1
            position: place * 400 + ((dice roll: 250) @ (dice roll: 250)))
    ]

    kindOnLine: line [
        line \\ 5 = 0 ifTrue: [^MainRoad].
        ^dice pick: {Street. Street. Street. Street. OneWayStreet. Lane. CyclePath. nil}
    ]

    link: place to: other by: kind [
        (kind isNil or: [(other x max: other y) >= Side]) ifTrue: [^self].
        roads add: (kind new from: (self junctionAt: place) to: (self junctionAt: other))
    ]
]

Object subclass: Planner [
    | dice network travellers checksum |
    Strategies := {FewestRoads. CheapestFirst. NearestCharger. AStar. WeightedAStar. Greedy}.

    initialize [
        dice := Dice new.
        network := Network new dice: dice.
        travellers := {Cyclist new. Motorist new. ThriftyMotorist new. LorryDriver new}.
        checksum := 0
    ]

    checksum [ ^checksum ]
    note: anInteger [ checksum := checksum * 31 + anInteger \\ 1000000007 ]

    routesFor: traveller from: start to: goal [
        | routes |
        routes := Strategies collect: [:strategy |
            | search route |
            search := strategy for: traveller to: goal.
            route := search routeFrom: start.
            self note: search effort.
            route].
        ^routes reject: [:route | route isNil]
    ]

    planJourney [
        | traveller start goal routes |
        traveller := dice pick: travellers.
        start := network anyJunction.
        goal := network anyJunction.
        routes := self routesFor: traveller from: start to: goal.
        routes do: [:route | self note: route cost].
        (routes select: [:route | route junction == goal]) ifNotEmpty: [:arriving |
            self send: traveller along: (arriving detectMin: [:route | route cost])]
    ]

    send: traveller along: route [
        | itinerary |
        itinerary := Itinerary new roads: route roads.
        itinerary travelBy: traveller.
        self note: itinerary digest
    ]

    planHour [
        20 timesRepeat: [self planJourney].
        network ease
    ]
]

planner := Planner new.
10 timesRepeat: [planner planHour].
total := planner checksum.
total = 828594744 ifFalse: [Error signal: 'wrong result'].
