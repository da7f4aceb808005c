"A database in memory: a shop takes orders, and runs reports that are trees of query operators."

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

Object subclass: Index [
    | position |
    position: anInteger [ position := anInteger ]
    add: row [ (self bucketFor: (row at: position)) add: row ]
]

Index subclass: HashIndex [
    | buckets |
    initialize [ buckets := Dictionary new ]
    bucketFor: key [ ^buckets at: key ifAbsentPut: [OrderedCollection new] ]
    at: key [ ^buckets at: key ifAbsent: [#()] ]
]

Index subclass: TreeIndex [
    | root |
    bucketFor: key [ ^(root ifNil: [root := TreeNode new key: key]) bucketFor: key ]
    from: low to: high do: aBlock [ root ifNotNil: [root from: low to: high do: aBlock] ]
]

Object subclass: TreeNode [
    | key rows left right |
    key: anObject [
        key := anObject.
        rows := OrderedCollection new
    ]

    bucketFor: aKey [
        aKey = key ifTrue: [^rows].
        aKey < key ifTrue: [^(left ifNil: [left := TreeNode new key: aKey]) bucketFor: aKey].
        ^(right ifNil: [right := TreeNode new key: aKey]) bucketFor: aKey
    ]

    from: low to: high do: aBlock [
        (left notNil and: [low < key]) ifTrue: [left from: low to: high do: aBlock].
        (key between: low and: high) ifTrue: [rows do: aBlock].
        (right notNil and: [key < high]) ifTrue: [right from: low to: high do: aBlock]
    ]
]

Object subclass: Expression [
    "It is bound to the columns of a relation before it is asked for its value in a row."
    asExpression [ ^self ]
    bindTo: aRelation [ ]
    filter: aTable [ ^Filter new source: aTable condition: self ]
    - other [ ^Difference left: self right: other ]
    * other [ ^Product left: self right: other ]
    & other [ ^Conjunction left: self right: other ]
    | other [ ^Disjunction left: self right: other ]
    exceeds: other [ ^Greater left: self right: other ]
    startsWith: other [ ^PrefixMatch left: self right: other ]
]

Object extend [
    asExpression [ ^Constant new value: self ]
]

Symbol extend [
    field [ ^Field new name: self ]
]

Expression subclass: Constant [
    | value |
    value: anObject [ value := anObject ]
    valueIn: row [ ^value ]
]

Expression subclass: Field [
    | name position |
    name [ ^name ]
    name: aSymbol [ name := aSymbol ]
    bindTo: aRelation [ position := aRelation positionOf: name ]
    valueIn: row [ ^row at: position ]
    is: anObject [ ^Equality new field: self low: anObject high: anObject ]
    from: low to: high [ ^Range new field: self low: low high: high ]
]

Expression subclass: Range [
    | field low high |
    field: aField low: lowest high: highest [
        field := aField.
        low := lowest.
        high := highest
    ]

    bindTo: aRelation [ field bindTo: aRelation ]
    valueIn: row [ ^(field valueIn: row) between: low and: high ]
    search: anIndex do: aBlock [ anIndex from: low to: high do: aBlock ]

    filter: aTable [
        | index |
        index := (aTable indexOn: field name) ifNil: [^super filter: aTable].
        ^IndexScan new source: aTable index: index condition: self
    ]
]

Range subclass: Equality [
    valueIn: row [ ^(field valueIn: row) = low ]
    search: anIndex do: aBlock [ (anIndex at: low) do: aBlock ]
]

Expression subclass: Operation [
    | left right |
    Operation class >> left: a right: b [ ^self new left: a right: b asExpression ]

    left: anExpression right: another [
        left := anExpression.
        right := another
    ]

    bindTo: aRelation [
        left bindTo: aRelation.
        right bindTo: aRelation
    ]

    valueIn: row [ ^self combine: (left valueIn: row) with: (right valueIn: row) ]
]

Operation subclass: Difference [
    combine: a with: b [ ^a - b ]
]

Operation subclass: Product [
    combine: a with: b [ ^a * b ]
]

Operation subclass: Greater [
    combine: a with: b [ ^a > b ]
]

Operation subclass: PrefixMatch [
    combine: a with: b [ ^a beginsWith: b ]
]

Operation subclass: Conjunction [
    valueIn: row [ ^(left valueIn: row) and: [right valueIn: row] ]
    filter: aTable [ ^(left filter: aTable) where: right ]
]

Operation subclass: Disjunction [
    valueIn: row [ ^(left valueIn: row) or: [right valueIn: row] ]
]

Object subclass: Count [
    | count |
    initialize [ count := 0 ]
    add: anObject [ count := count + 1 ]
    result [ ^count ]
]

Count subclass: Sum [
    | total |
    initialize [ super initialize. total := 0 ]
    add: aNumber [ super add: aNumber. total := total + aNumber ]
    result [ ^total ]
]

Sum subclass: Average [
    result [ ^total // count ]
]

Object subclass: DistinctCount [
    | seen |
    initialize [ seen := Set new ]
    add: anObject [ seen add: anObject ]
    result [ ^seen size ]
]

Object subclass: Relation [
    "It has named columns, and gives each of its rows, an Array, to the block of do:."
    positionOf: name [ ^self columns indexOf: name ]
    indexOn: name [ ^nil ]
    where: condition [ ^Filter new source: self condition: condition ]
    with: name as: formula [ ^Extension new source: self name: name formula: formula ]
    join: other on: name [ ^InnerJoin new source: self other: other key: name ]
    having: other on: name [ ^SemiJoin new source: self other: other key: name ]
    lacking: other on: name [ ^AntiJoin new source: self other: other key: name ]
    groupBy: name compute: totals [ ^Grouping new source: self key: name totals: totals ]
    rankBy: name [ ^Ranking new source: self key: name ]
    limit: count [ ^Limit new source: self count: count ]

    buildIndex: aClass on: name [
        | index |
        index := aClass new position: (self positionOf: name).
        self do: [:row | index add: row].
        ^index
    ]
]

Relation subclass: Table [
    | columns rows indexes |
    Table class >> columns: names [ ^self new columns: names ]

    columns: names [
        columns := names.
        rows := OrderedCollection new.
        indexes := Dictionary new
    ]

    columns [ ^columns ]
    size [ ^rows size ]
    do: aBlock [ rows do: aBlock ]
    where: condition [ ^condition filter: self ]
    indexOn: name [ ^indexes at: name ifAbsent: [nil] ]
    addIndex: aClass on: name [ indexes at: name put: (self buildIndex: aClass on: name) ]

    insert: row [
        rows add: row.
        indexes do: [:index | index add: row]
    ]
]

Relation subclass: Operator [
    | source |
    columns [ ^source columns ]
]

Operator subclass: Filter [
    | condition |
    source: aRelation condition: anExpression [
        source := aRelation.
        condition := anExpression bindTo: source
    ]

    do: aBlock [ source do: [:row | (condition valueIn: row) ifTrue: [aBlock value: row]] ]
]

Filter subclass: IndexScan [
    | index |
    source: aTable index: anIndex condition: aRange [
        self source: aTable condition: aRange.
        index := anIndex
    ]

    do: aBlock [ condition search: index do: aBlock ]
]

Operator subclass: Extension [
    | name formula |
    source: aRelation name: aSymbol formula: anExpression [
        source := aRelation.
        name := aSymbol.
        formula := anExpression bindTo: source
    ]

    columns [ ^super columns copyWith: name ]
    do: aBlock [ source do: [:row | aBlock value: (row copyWith: (formula valueIn: row))] ]
]

Operator subclass: Limit [
    | count |
    source: aRelation count: anInteger [ source := aRelation. count := anInteger ]

    do: aBlock [
        | taken |
        taken := 0.
        source do: [:row |
            aBlock value: row.
            (taken := taken + 1) = count ifTrue: [^self]]
    ]
]

Operator subclass: KeyedOperator [
    | key position |
    source: aRelation key: name [
        source := aRelation.
        key := name.
        position := source positionOf: name
    ]
]

KeyedOperator subclass: Ranking [
    "The greatest key comes first. The first column settles a tie."
    does: a precede: b [
        (a at: position) = (b at: position) ifTrue: [^a first < b first].
        ^(a at: position) > (b at: position)
    ]

    do: aBlock [
        | rows |
        rows := OrderedCollection new.
        source do: [:row | rows add: row].
        (rows sort: [:a :b | self does: a precede: b]) do: aBlock
    ]
]

KeyedOperator subclass: Grouping [
    "Each total is an association from a column's name to the class that sums it up."
    | totals |
    source: aRelation key: name totals: associations [
        self source: aRelation key: name.
        totals := associations
    ]

    columns [ ^{key} , (totals collect: [:each | each key]) ]

    do: aBlock [
        | groups inputs |
        groups := OrderedDictionary new.
        inputs := totals collect: [:each | source positionOf: each key].
        source do: [:row |
            (groups at: (row at: position) ifAbsentPut: [totals collect: [:each | each value new]])
                with: inputs
                do: [:total :input | total add: (row at: input)]].
        groups keysAndValuesDo: [:value :group |
            aBlock value: {value} , (group collect: [:total | total result])]
    ]
]

KeyedOperator subclass: Join [
    "Uses the other side's index on the shared column, or builds one."
    | other |
    source: aRelation other: another key: name [
        self source: aRelation key: name.
        other := another
    ]

    do: aBlock [
        | index |
        index := (other indexOn: key) ifNil: [other buildIndex: HashIndex on: key].
        source do: [:row | self emit: row matches: (index at: (row at: position)) to: aBlock]
    ]
]

Join subclass: InnerJoin [
    columns [ ^super columns , other columns ]
    emit: row matches: rows to: aBlock [ rows do: [:match | aBlock value: row , match] ]
]

Join subclass: SemiJoin [
    accepts: matches [ ^matches notEmpty ]
    emit: row matches: rows to: aBlock [ (self accepts: rows) ifTrue: [aBlock value: row] ]
]

SemiJoin subclass: AntiJoin [
    accepts: matches [ ^matches isEmpty ]
]

Object subclass: Shop [
    | dice customers products orders items |
    Cities := #('bergen' 'cork' 'delft' 'evora' 'ghent' 'graz' 'lyon' 'turku').
    Kinds := #('book' 'bowl' 'clock' 'kettle' 'lamp' 'rug').

    initialize [
        dice := Dice seed: 1970.
        customers := (Table columns: #(customer name city)) addIndex: HashIndex on: #customer.
        products := (Table columns: #(product kind price)) addIndex: HashIndex on: #product.
        orders := (Table columns: #(order customer day))
            addIndex: HashIndex on: #customer; addIndex: TreeIndex on: #day.
        items := (Table columns: #(order product quantity discount)) addIndex: HashIndex on: #order.
        1 to: 600 do: [:id |
            customers insert: {id. 'client' , (dice below: 9000) printString. dice pick: Cities}].
        1 to: 250 do: [:id | products insert: {id. dice pick: Kinds. dice from: 20 to: 400}]
    ]

    takeOrder [
        orders insert: {orders size + 1. dice from: 1 to: 600. dice below: 365}.
        (dice from: 1 to: 5) timesRepeat: [
            items insert: {orders size. dice from: 1 to: 250. dice from: 1 to: 9. dice below: 15}]
    ]

    recentOrders [
        | start |
        start := dice below: 300.
        ^orders where: (#day field from: start to: start + 60)
    ]

    sales: someOrders [
        ^((someOrders join: items on: #order) join: products on: #product)
            with: #amount as: #price field - #discount field * #quantity field
    ]

    revenueByCity [
        ^((self sales: self recentOrders) join: customers on: #customer)
            groupBy: #city compute: {#amount -> Sum. #customer -> DistinctCount}
    ]

    bestCustomers [
        | locals |
        locals := customers where: (#city field is: (dice pick: Cities)).
        ^(((self sales: (locals join: orders on: #customer))
            groupBy: #name compute: {#amount -> Sum. #order -> Count}) rankBy: #amount) limit: 20
    ]

    idleCustomers [
        ^(customers where: (#name field startsWith: 'client' , (dice from: 1 to: 8) printString))
            lacking: self recentOrders on: #customer
    ]

    bargains [
        | notable chosen |
        notable := items where: (#quantity field exceeds: 8) | (#discount field from: 13 to: 14).
        chosen := products where: (#kind field is: (dice pick: Kinds)) & (#price field exceeds: 99).
        ^((notable having: chosen on: #product)
            groupBy: #product compute: {#discount -> Average. #quantity -> Sum}) rankBy: #quantity
    ]

    reports [ ^{self revenueByCity. self bestCustomers. self idleCustomers. self bargains} ]
]

shop := Shop new.
checksum := 0.
125 timesRepeat: [
    50 timesRepeat: [shop takeOrder].
    shop reports do: [:report |
        report do: [:row |
            row do: [:value |
                value asString do: [:c | checksum := checksum * 31 + c codePoint \\ 1000003]]]]].
checksum = 333511 ifFalse: [Error signal: 'wrong result'].
