"Instances and running methods follow a change of layout, by the names of the variables."

Object subclass: Box [
    | width height |
    width: w height: h [ width := w. height := h ]
    height [ ^height ]
    width [ ^width ]
    heightAround: aBlock [ ^{height. aBlock value. height} ]
    reader [ ^[height] ]
]
Box subclass: Crate [
    <shape: #pointer>
    | label |
    label [ ^label ]
    label: aString [ label := aString ]
]

box := Box new width: 1 height: 2.
crate := (Crate new: 2) width: 3 height: 4; label: 'tea'; at: 2 put: #last; yourself.
known := IdentitySet with: box with: crate.
reader := box reader.
gate := Semaphore new.
parked := [(box heightAround: [gate wait. #resumed]) printNl] forkAt: 50.
Smalltalk garbageCollect.
young := Box new width: 5 height: 6; beReadOnlyObject; yourself.
heights := [{box. crate. young} collect: [:each | each height]].
heights value printNl.  "=> #(2 4 6)"

Object subclass: Box [
    | height depth colour |
    depth [ ^depth ]
]

heights value printNl.  "=> #(2 4 6)"
{box depth. crate label. crate size. crate at: 2} printNl.  "=> #(nil 'tea' 2 #last)"
{known includes: box. known includes: crate. young isReadOnlyObject} printNl.
"=> #(true true true)"
reader value printNl.  "=> 2"
gate signal.  "=> #(2 #resumed 2)"
([box width] on: UndefinedVariable do: [:error | error name]) printNl.  "=> #width"

"The class object itself gains a slot, and is still the class of its instances."
holder := {Box}.
Box class extend [ | count | bump [ ^count := (count ifNil: [0]) + 1 ] ]
{Box bump. Box bump. Crate bump} printNl.  "=> #(1 2 1)"
{holder first == Box. box class == Box. Crate superclass == Box} printNl.  "=> #(true true true)"

"A new superclass brings its variables and its methods."
Object subclass: Thing [ | owner | isThing [ ^owner isNil ] ]
Thing subclass: Box [ | height | ]
{crate isThing. crate height. crate label} printNl.  "=> #(true 4 'tea')"
