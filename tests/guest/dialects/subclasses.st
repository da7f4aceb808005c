"What subclasses of Pharo's kernel classes rely on."
OrderedDictionary subclass: Series [
    | label |
    initialize: size [ label := #none. super initialize: size ]
    label [ ^label ]
    label: aSymbol [ label := aSymbol ]
    at: key put: value [ ^dictionary at: key put: value * 10 ]
    rename: keys [ | old | old := self values. dictionary := Dictionary newFromKeys: keys andValues: old. orderedKeys := keys ]
    lastKey [ ^orderedKeys last ]
]
series := Series new label: #mine; at: #a put: 1; at: #b put: 2; rename: #(z y); yourself.
{series associations. series lastKey. series copy label. series copy values. series removeAll label} printNl.
"=> {{#z->10. #y->20}. #y. #mine. #(10 20). #mine}"
({1 -> 2. 3 -> 4} asOrderedDictionary = {3 -> 4. 1 -> 2} asOrderedDictionary) printNl.  "=> true"

Duration extend [ hoursPast [ ^seconds // SecondsInHour ] ]
3 hours hoursPast printNl.  "=> 3"
Object subclass: Plain [ hour [ ^SecondsInHour ] ]
([Plain new hour] on: UndefinedVariable do: [:error | error name]) printNl.  "=> #SecondsInHour"

ProcessLocalVariable subclass: Mood [ direct [ ^Processor activeProcess psValueAt: index ] ]
Mood value: #calm.
Mood soleInstance direct printNl.  "=> #calm"

ReadStream subclass: Marked [ | mark | reset [ super reset. mark := #set ] mark [ ^mark ] ]
(Marked on: 'ab') mark printNl.  "=> #set"
Array subclass: Doubled [ <shape: #pointer> Doubled class >> withAll: all [ ^super withAll: all * 2 ] ]
{Doubled withAll: #(1). Doubled newFrom: #(1)} collect: [:each | each first printNl].  "=> 2"  "=> 1"
Fraction subclass: Ratio [ setNumerator: top denominator: bottom [ numerator := top. denominator := bottom ] ]
{(Ratio numerator: 0.5 denominator: 2) numerator. (-7 / 2) floor. (7 / 2) floor} printNl.  "=> #(0.5 -4 3)"

ProtoObject subclass: Proxy [
    classOf: anObject [ <primitive: 111> ^#failed ]
    slot: index of: anObject [ <primitive: 73> ^#failed ]
    of: anObject slot: index [ <primitive: 73 error: code> ^#failed ]
    send: selector [ <primitive: 83> ^#failed ]
    now [ <primitive: 240> ^#failed ]
    unknown [ <primitive: 9999> ^#failed ]
]
proxy := Proxy new.
{proxy classOf: 3. proxy of: 4 @ 5 slot: 2. proxy slot: 2 of: 4 @ 5. proxy send: #unknown} printNl.
"=> an Array(SmallInteger 5 #failed #failed)"
((proxy now // 1000000 - DateAndTime now asUTC asSeconds) abs < 60) printNl.  "=> true"
((Integer new: 9 neg: true) byteAt: 9 put: 1; normalize) = (2 ** 64) negated
    ifTrue: [#built printNl].  "=> #built"
(WeakValueDictionary new at: #key put: nil; yourself) in: [:each | Smalltalk garbageCollect. each keys printNl].  "=> #(#key)"
