"A template engine: compiles a page with fields, filters and sections, and fills it from dictionaries."

Object subclass: Dice [
    | seed |
    initialize [ seed := 2026 ]

    roll: sides [
        seed := seed * 48271 \\ 2147483647.
        ^seed \\ sides + 1
    ]

    pick: choices [ ^choices at: (self roll: choices size) ]
]

Object subclass: Scope [
    | values outer |
    values: aDictionary outer: aScope [ values := aDictionary. outer := aScope ]
    at: name [ ^values at: name ifAbsent: [outer ifNotNil: [outer at: name]] ]
    follow: path [ ^path allButFirst inject: (self at: path first) into: [:value :name | value at: name] ]
]

Object subclass: Verbatim [
    | text |
    text: aString [ text := aString ]
    render: scope on: out [ out nextPutAll: text ]
]

Object subclass: Field [
    | path filters |
    Filters := {
        'upper' -> [:value | value asUppercase].
        'money' -> [:value | value / 100.0 printShowingDecimalPlaces: 2].
        'padded' -> [:value | value printString padLeftTo: 6].
        'list' -> [:value | ', ' join: value]} asDictionary.

    source: aString [
        | parts |
        parts := (aString splitOn: $|) collect: [:each | each trimBoth].
        path := parts first substrings: '.'.
        filters := parts allButFirst collect: [:each | Filters at: each]
    ]

    render: scope on: out [
        (filters inject: (scope follow: path) into: [:value :filter | filter value: value]) asString do: [:each |
            each = $< ifTrue: [out nextPutAll: '&lt;'] ifFalse: [
                each = $& ifTrue: [out nextPutAll: '&amp;'] ifFalse: [out nextPut: each]]]
    ]
]

Object subclass: Section [
    | name parts |
    name: aString from: input [
        name := aString.
        parts := OrderedCollection new.
        [parts add: (Verbatim new text: (input upToAll: '{{')). input atEnd] whileFalse: [ | tag |
            tag := input upToAll: '}}'.
            tag first = $/ ifTrue: [^self].
            parts add: (tag first = $# ifTrue: [Section new name: tag allButFirst from: input] ifFalse: [Field new source: tag])]
    ]

    render: scope on: out [
        | value |
        value := scope at: name.
        value == true ifTrue: [^self renderParts: scope on: out].
        value isCollection ifTrue: [value do: [:each | self renderParts: (Scope new values: each outer: scope) on: out]]
    ]

    renderParts: scope on: out [ parts do: [:each | each render: scope on: out] ]
]

source := '<h1>{{shop.name | upper}}</h1><table>{{#rows}}<tr id="r{{id}}"><td>{{id | padded}}</td><td>{{title}}</td>' ,
    '<td>{{price | money}} {{shop.currency}}</td>{{#sale}}<td>On sale at {{shop.name}}!</td>{{/sale}}' ,
    '<td>{{tags | list | upper}}</td></tr>{{/rows}}</table>'.
dice := Dice new.
total := 0.
1500 timesRepeat: [ | rows data page |
    rows := (1 to: 50) collect: [:each |
        {'id' -> (dice roll: 90000).
         'title' -> (dice pick: #('Nuts & bolts' 'Rope, 20 m' 'Lamp <b>oil' 'A tin of blue paint')).
         'price' -> (dice roll: 99999).
         'sale' -> ((dice roll: 3) = 1).
         'tags' -> ((1 to: (dice roll: 3)) collect: [:tag | dice pick: #('new' 'heavy' 'marine')])} asDictionary].
    data := {'shop' -> {'name' -> 'Quay & Co'. 'currency' -> 'EUR'} asDictionary. 'rows' -> rows} asDictionary.
    page := Section new name: '' from: source readStream.
    total := total + (String streamContents: [:out | page renderParts: (Scope new values: data outer: nil) on: out]) size].
total = 8319814 ifFalse: [Error signal: 'wrong result']
