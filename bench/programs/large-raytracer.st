"A ray tracer: renders a courtyard of solids, with shadows, mirrors, glass and patterned surfaces.
It uses only arithmetic and square roots, which round alike everywhere."

Object subclass: Dice [
    | seed |
    initialize [ seed := 42 ]
    from: low to: high [ ^high - low * (self roll: 1000) / 1000 + low ]

    roll: sides [
        seed := seed * 16807 \\ 2147483647.
        ^seed \\ sides + 1
    ]
]

Object subclass: Vector [
    | x y z |
    Vector class >> x: x y: y z: z [ ^self new x: x y: y z: z ]
    Vector class >> all: aNumber [ ^self x: aNumber y: aNumber z: aNumber ]
    Vector class >> up [ ^self x: 0.0 y: 1.0 z: 0.0 ]
    x: newX y: newY z: newZ [ x := newX. y := newY. z := newZ ]
    x [ ^x ]
    y [ ^y ]
    z [ ^z ]
    + other [ ^Vector x: x + other x y: y + other y z: z + other z ]
    - other [ ^Vector x: x - other x y: y - other y z: z - other z ]
    * factor [ ^Vector x: x * factor y: y * factor z: z * factor ]
    dot: other [ ^x * other x + (y * other y) + (z * other z) ]
    length [ ^(self dot: self) sqrt ]
    normalized [ ^self * (1 / self length) ]
    negated [ ^self * -1.0 ]
    level [ ^Vector x: x y: 0.0 z: z ]
    reflectedIn: normal [ ^self - (normal * (2 * (self dot: normal))) ]

    cross: other [
        ^Vector
            x: y * other z - (z * other y)
            y: z * other x - (x * other z)
            z: x * other y - (y * other x)
    ]
]

Object subclass: Color [
    | red green blue |
    Color class >> r: r g: g b: b [ ^self new r: r g: g b: b ]
    Color class >> gray: level [ ^self r: level g: level b: level ]
    r: r g: g b: b [ red := r. green := g. blue := b ]
    red [ ^red ]
    green [ ^green ]
    blue [ ^blue ]
    + other [ ^Color r: red + other red g: green + other green b: blue + other blue ]
    * factor [ ^Color r: red * factor g: green * factor b: blue * factor ]
    filteredBy: other [ ^Color r: red * other red g: green * other green b: blue * other blue ]
    mixedWith: other by: share [ ^self * (1 - share) + (other * share) ]

    packed [
        ^{red. green. blue} inject: 0 into: [:sum :each |
            sum * 256 + ((each min: 1.0) sqrt * 255) floor]
    ]
]

Object subclass: Ray [
    | origin direction |
    Ray class >> from: origin along: direction [ ^self new origin: origin direction: direction ]
    origin: aVector direction: aUnitVector [ origin := aVector. direction := aUnitVector ]
    origin [ ^origin ]
    direction [ ^direction ]
    pointAt: distance [ ^origin + (direction * distance) ]
]

Object subclass: Hit [
    | solid ray distance point outward |
    solid: aSolid ray: aRay distance: aNumber [ solid := aSolid. ray := aRay. distance := aNumber ]
    distance [ ^distance ]
    direction [ ^ray direction ]
    point [ ^point ifNil: [point := ray pointAt: distance] ]
    outward [ ^outward ifNil: [outward := solid normalAt: self point] ]
    isEntering [ ^(self outward dot: self direction) < 0 ]
    normal [ ^self isEntering ifTrue: [self outward] ifFalse: [self outward negated] ]
    reflection [ ^Ray from: self point along: (self direction reflectedIn: self normal) ]
    colorIn: scene depth: depth [ ^solid material colorOf: self in: scene depth: depth ]
]

Object subclass: Texture [ colorAt: point [ ^self subclassResponsibility ] ]

Texture subclass: Plain [
    | color |
    color: aColor [ color := aColor ]
    colorAt: point [ ^color ]
]

Texture subclass: Pattern [
    "Alternates between two other textures."
    | even odd |
    even: aTexture odd: anotherTexture [ even := aTexture. odd := anotherTexture ]
    colorAt: point [ ^((self bandAt: point) even ifTrue: [even] ifFalse: [odd]) colorAt: point ]
]

Pattern subclass: Tiles [ bandAt: point [ ^point x floor + point z floor ] ]
Pattern subclass: Stripes [ bandAt: point [ ^(point y * 6) floor ] ]
Pattern subclass: Rings [ bandAt: point [ ^(point level length * 3) floor ] ]

Object subclass: Material [
    "Glows with its texture's colour, whatever light falls on it."
    | texture |
    texture: aTexture [ texture := aTexture ]
    colorOf: hit in: scene depth: depth [ ^texture colorAt: hit point ]
]

Material subclass: Matte [
    colorOf: hit in: scene depth: depth [
        | base |
        base := super colorOf: hit in: scene depth: depth.
        ^(scene lightsOn: hit) inject: base * 0.08 into: [:sum :light |
            sum + ((self responseOf: hit to: (light directionFrom: hit point) base: base)
                filteredBy: (light colorAt: hit point))]
    ]

    responseOf: hit to: direction base: base [ ^base * (hit normal dot: direction) ]
]

Matte subclass: Glossy [
    responseOf: hit to: direction base: base [
        | alignment |
        alignment := (hit reflection direction dot: direction) max: 0.0.
        4 timesRepeat: [alignment := alignment squared].
        ^(super responseOf: hit to: direction base: base) + (Color gray: alignment)
    ]
]

Glossy subclass: Mirror [
    colorOf: hit in: scene depth: depth [
        ^(super colorOf: hit in: scene depth: depth)
            mixedWith: (scene colorAlong: hit reflection depth: depth + 1)
            by: self reflectance
    ]

    reflectance [ ^0.7 ]
]

Mirror subclass: Glass [
    reflectance [ ^0.9 ]

    colorOf: hit in: scene depth: depth [
        | surface |
        surface := super colorOf: hit in: scene depth: depth.
        ^(self refractionOf: hit)
            ifNil: [surface]
            ifNotNil: [:ray | surface mixedWith: (scene colorAlong: ray depth: depth + 1) by: 0.8]
    ]

    refractionOf: hit [
        "Answers nil if all of the light is reflected."
        | ratio cosine rest |
        ratio := hit isEntering ifTrue: [1 / 1.5] ifFalse: [1.5].
        cosine := (hit normal dot: hit direction) negated.
        rest := 1 - (ratio squared * (1 - cosine squared)).
        rest < 0 ifTrue: [^nil].
        ^Ray
            from: hit point
            along: hit direction * ratio + (hit normal * (ratio * cosine - rest sqrt))
    ]
]

Object subclass: Shape [
    hitsBy: ray do: aBlock [ ^self subclassResponsibility ]

    nearestHitBy: ray [
        | nearest |
        self hitsBy: ray do: [:hit |
            (nearest isNil or: [hit distance < nearest distance]) ifTrue: [nearest := hit]].
        ^nearest
    ]

    blocks: ray within: distance [
        self hitsBy: ray do: [:hit | hit distance < distance ifTrue: [^true]].
        ^false
    ]
]

Shape subclass: Solid [
    "A crossing very near a ray's origin is the surface that the ray is leaving."
    | center size material |
    center: aVector size: aNumber [ center := aVector. size := aNumber ]
    material: aMaterial [ material := aMaterial ]
    material [ ^material ]

    hitsBy: ray do: aBlock [
        self crossingsOf: ray do: [:distance |
            distance > 0.0001 ifTrue: [
                aBlock value: (Hit new solid: self ray: ray distance: distance)]]
    ]
]

Solid subclass: Floor [
    normalAt: point [ ^Vector up ]

    crossingsOf: ray do: aBlock [
        ray direction y = 0 ifFalse: [aBlock value: center y - ray origin y / ray direction y]
    ]
]

Floor subclass: Disc [
    crossingsOf: ray do: aBlock [
        super crossingsOf: ray do: [:distance |
            ((ray pointAt: distance) - center) length < size ifTrue: [aBlock value: distance]]
    ]
]

Solid subclass: Quadric [
    "The points whose offset from the centre, once it is projected, has the length of the size."
    normalAt: point [ ^(self project: (self project: point - center)) normalized ]

    crossingsOf: ray do: aBlock [
        | offset heading a b discriminant |
        offset := self project: ray origin - center.
        heading := self project: ray direction.
        a := heading dot: heading.
        b := offset dot: heading.
        discriminant := b squared - (a * ((offset dot: offset) - size squared)).
        discriminant > 0 ifFalse: [^self].
        aBlock value: b negated - discriminant sqrt / a.
        aBlock value: b negated + discriminant sqrt / a
    ]
]

Quadric subclass: Sphere [ project: aVector [ ^aVector ] ]
Quadric subclass: Egg [ project: v [ ^Vector x: v x * 1.4 y: v y z: v z * 1.4 ] ]

Quadric subclass: Column [
    project: aVector [ ^aVector level * 2.0 ]

    crossingsOf: ray do: aBlock [
        super crossingsOf: ray do: [:distance |
            ((ray pointAt: distance) y - center y) abs < size ifTrue: [aBlock value: distance]]
    ]
]

Shape subclass: Group [
    | members |
    initialize [ members := OrderedCollection new ]
    add: aShape [ ^members add: aShape ]
    hitsBy: ray do: aBlock [ members do: [:each | each hitsBy: ray do: aBlock] ]
]

Group subclass: Cluster [
    "A group inside a sphere, which most rays miss."
    | center radius |
    center: aVector radius: aNumber [ center := aVector. radius := aNumber ]
    hitsBy: ray do: aBlock [ (self isNear: ray) ifTrue: [super hitsBy: ray do: aBlock] ]

    isNear: ray [
        | offset along |
        offset := center - ray origin.
        along := (offset dot: ray direction) max: 0.0.
        ^(offset dot: offset) - along squared < radius squared
    ]
]

Object subclass: Light [
    | color |
    color: aColor [ color := aColor ]
    colorAt: point [ ^color ]

    reaches: hit past: shape [
        | direction |
        direction := self directionFrom: hit point.
        (direction dot: hit normal) > 0 ifFalse: [^false].
        ^(shape blocks: (Ray from: hit point along: direction) within: (self distanceTo: hit point))
            not
    ]
]

Light subclass: Sun [
    | direction |
    direction: aVector [ direction := aVector normalized ]
    directionFrom: point [ ^direction ]
    distanceTo: point [ ^Float infinity ]
]

Light subclass: Lamp [
    | position |
    position: aVector [ position := aVector ]
    directionFrom: point [ ^(position - point) normalized ]
    distanceTo: point [ ^(position - point) length ]
    colorAt: point [ ^color * (40 / (20 + (self distanceTo: point) squared)) ]
]

Lamp subclass: Spotlight [
    "Shines straight down."
    colorAt: point [ ^(super colorAt: point) * (self directionFrom: point) y squared ]

    reaches: hit past: shape [
        ^(self directionFrom: hit point) y > 0.8 and: [super reaches: hit past: shape]
    ]
]

Object subclass: Scene [
    | shapes lights |
    initialize [ shapes := Group new. lights := OrderedCollection new ]
    add: aShape [ ^shapes add: aShape ]
    addLight: aLight [ lights add: aLight ]
    lightsOn: hit [ ^lights select: [:each | each reaches: hit past: shapes] ]

    skyAlong: ray [
        ^(Color gray: 0.8) mixedWith: (Color r: 0.2 g: 0.4 b: 0.9) by: ray direction y abs
    ]

    colorAlong: ray depth: depth [
        depth > 3 ifTrue: [^self skyAlong: ray].
        ^(shapes nearestHitBy: ray)
            ifNil: [self skyAlong: ray]
            ifNotNil: [:hit | hit colorIn: self depth: depth]
    ]
]

Object subclass: Camera [
    | eye forward right up |
    at: position facing: target [
        eye := position.
        forward := (target - eye) normalized.
        right := (Vector up cross: forward) normalized.
        up := forward cross: right
    ]

    rayAtX: x y: y [ ^Ray from: eye along: (forward + (right * x) + (up * y)) normalized ]

    render: scene width: width height: height [
        "Answers rows of colours."
        ^(1 to: height) collect: [:row |
            (1 to: width) collect: [:column |
                | ray |
                ray := self rayAtX: column - (width * 0.5) / width y: height * 0.5 - row / width.
                scene colorAlong: ray depth: 0]]
    ]
]

Object subclass: Architect [
    | dice |
    initialize [ dice := Dice new ]
    oneOf: classes [ ^(classes at: (dice roll: classes size)) new ]
    shade [ ^dice from: 0.1 to: 1.0 ]
    color [ ^Color r: self shade g: self shade b: self shade ]
    plain [ ^Plain new color: self color ]
    spread [ ^dice from: -1.0 to: 1.0 ]
    offset [ ^Vector x: self spread y: (dice from: -0.4 to: 0.8) z: self spread ]

    material [
        ^(self oneOf: {Material. Matte. Matte. Glossy. Glossy. Mirror. Glass}) texture: self texture
    ]

    texture [
        (dice roll: 2) = 1 ifTrue: [^self plain].
        ^(self oneOf: {Tiles. Stripes. Rings}) even: self plain odd: self texture
    ]

    solidNear: center [
        ^(self oneOf: {Sphere. Sphere. Egg. Column. Disc})
            center: center + self offset size: (dice from: 0.3 to: 0.7);
            material: self material
    ]

    clusterAt: center [
        | cluster |
        cluster := Cluster new center: center radius: 2.5.
        5 timesRepeat: [cluster add: (self solidNear: center)].
        ^cluster
    ]

    floor [
        ^Floor new
            center: (Vector all: 0.0) size: 0.0;
            material: (Glossy new texture: (Tiles new even: self plain odd: self plain))
    ]

    light: scene [
        scene
            addLight: (Sun new direction: (Vector x: -1.0 y: 2.0 z: -1.0); color: self color);
            addLight: (Lamp new position: (Vector x: 5.0 y: 4.0 z: -3.0); color: self color);
            addLight: (Spotlight new position: Vector up * 6.0; color: self color)
    ]

    courtyard [
        | scene |
        scene := Scene new.
        scene add: self floor.
        #(-4.0 0.0 4.0) do: [:x |
            #(-2.5 2.5) do: [:z | scene add: (self clusterAt: (Vector x: x y: 1.0 z: z))]].
        self light: scene.
        ^scene
    ]
]

architect := Architect new.
total := 0.
#(-6.0 -2.0 2.0 6.0) do: [:x |
    | camera |
    camera := Camera new at: (Vector x: x y: 4.0 z: -9.0) facing: Vector up.
    (camera render: architect courtyard width: 112 height: 84) do: [:row |
        row do: [:color | total := total * 31 + color packed \\ 1000000007]]].
total = 760256702 ifFalse: [Error signal: 'wrong result'].
