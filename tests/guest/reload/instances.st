"Instances keep their values by name, wherever they are."

Smalltalk load: 'fixtures/Workshop.st'.
Workshop during: [:shop |
    | values item set table weak big reader receiver gate parked classes |
    values := [:object | (object class allInstVarNames collect: [:each |
        each -> (object instVarNamed: each)]) printNl].
    shop run: 'Object subclass: Base [ | a b | Base class [ | x y | ] ]
        Base subclass: Item [ | c d | fill [ a := 1. b := 2. c := 3. d := 4 ] ]
        Base subclass: Row [ <shape: #pointer> ]'.
    item := Item new fill.
    Item instVarNamed: #y put: #why.
    big := (Row new: 20000) at: 20000 put: item; yourself.
    set := Set with: item with: Item.
    table := IdentityDictionary new at: item put: #found; yourself.
    weak := WeakArray with: item.
    reader := [item].
    gate := Semaphore new.
    receiver := [gate wait. values value: Process receive] spawnAt: 50.
    receiver send: Item new fill.
    parked := [| own | own := Item new fill. gate wait. values value: own] forkAt: 50.

    "Added, removed and reordered; b moves down to the subclass, and d moves up."
    shop run: 'Object subclass: Base [ | d new a | Base class [ | y z | ] ]
        Base subclass: Item [ | b | ]'.
    values value: item.  "=> {#d->4. #new->nil. #a->1. #b->2}"
    gate signal; signal.
    "=> {#d->4. #new->nil. #a->1. #b->2}"
    "=> {#d->4. #new->nil. #a->1. #b->2}"
    {set includes: item. set includes: Item. table at: item} printNl.  "=> #(true true #found)"
    ({weak first. reader value. big at: 20000} allSatisfy: [:each | each == item]) printNl.  "=> true"
    {Item instVarNamed: #y. Base instVarNamed: #y. item class == Item} printNl.  "=> #(#why nil true)"

    "The hierarchy turns over."
    shop run: 'Object subclass: Item [ | b a | ] Item subclass: Base [ | d | ]'.
    values value: item.  "=> {#b->2. #a->1}"
    {big size. Row allInstVarNames} printNl.  "=> #(20000 #(#b #a #d))"

    "A subclass may use a name again, and each of the two keeps its own value."
    classes := 'Object subclass: Outer [ | {1} name | outer [ ^name ] outer: x [ name := x ] ]
        Outer subclass: Inner [ | name | inner [ ^name ] inner: x [ name := x ] ]'.
    shop run: (classes format: #('')).
    item := Inner new outer: 1; inner: 2.
    shop run: (classes format: #('extra')).
    {item outer. item inner} printNl.  "=> #(1 2)"

    "Elements stay, whatever their kind."
    classes := 'String subclass: Label [ | {1} | ] Object subclass: Blob [ <shape: #byte> | {1} | ]'.
    shop run: (classes format: #('a')).
    item := {(Label new: 3) at: 1 put: $a; at: 2 put: $λ; at: 3 put: $z; yourself. Blob new: 9}.
    item last at: 9 put: 255.
    shop run: (classes format: #('b a')).
    {item first asArray. item last size. item last at: 9} printNl.  "=> #(#($a $λ $z) 9 255)"

    "A trait's new variable reaches the classes that use it, and a failed load takes it back."
    shop load: 'T.st' from: 'Trait { #name : #TTagged }'.
    shop load: 'U.st' from: 'Class { #name : #User, #superclass : #Object, #traits : ''TTagged'' }'.
    item := User new.
    shop at: 'T.st' put: 'Trait { #name : #TTagged, #instVars : [ #tag ] } TTagged >> tag [ ^tag ]'.
    [shop run: 'Smalltalk load: ''T.st''. nil foo'] failure.
    {User instVarNames. item respondsTo: #tag} printNl.  "=> #(#() false)"
    shop load: 'T.st'.
    {User instVarNames. item tag} printNl  "=> #(#(#tag) nil)"
]
