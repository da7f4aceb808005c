"A wholesaler's books: prices orders by rules, posts them to a double-entry ledger, collects the
debts, and writes reports at the end of each month."

Object subclass: Dice [
    | seed |
    initialize [ seed := 42 ]
    pick: choices [ ^choices at: (self roll: choices size) ]

    roll: sides [
        seed := seed * 16807 \\ 2147483647.
        ^seed \\ sides + 1
    ]
]

Error subclass: OrderRefused [ ]

Magnitude subclass: Money [
    | cents |
    Zero := nil.
    Money class >> cents: anInteger [ ^self new cents: anInteger ]
    Money class >> zero [ ^Zero ifNil: [Zero := self cents: 0] ]

    Money class >> sum: items by: aBlock [
        ^items inject: self zero into: [:sum :each | sum + (aBlock value: each)]
    ]

    cents: anInteger [ cents := anInteger ]
    cents [ ^cents ]
    + other [ ^Money cents: cents + other cents ]
    - other [ ^Money cents: cents - other cents ]
    * count [ ^Money cents: cents * count ]
    < other [ ^cents < other cents ]
    = other [ ^self class = other class and: [cents = other cents] ]
    hash [ ^cents hash ]
    negated [ ^self * -1 ]
    percent: rate [ ^Money cents: cents * rate + 50 // 100 ]

    printOn: aStream [
        cents < 0 ifTrue: [aStream nextPut: $-].
        aStream print: cents abs // 100; nextPut: $..
        aStream nextPutAll: (cents abs \\ 100 printPaddedWith: $0 to: 2)
    ]
]

Object subclass: Account [
    "Debits count as positive, and credits as negative."
    | name own children |
    Account class >> named: aString [ ^self new name: aString ]
    initialize [ own := Money zero. children := OrderedCollection new ]
    name: aString [ name := aString ]
    name [ ^name ]
    open: anAccount [ ^children add: anAccount ]
    post: amount [ own := own + amount ]
    net [ ^own + (Money sum: children by: [:each | each net]) ]
    balance [ ^self net ]

    withDescendantsDo: aBlock [
        aBlock value: self.
        children do: [:each | each withDescendantsDo: aBlock]
    ]
]

Account subclass: CreditAccount [ balance [ ^self net negated ] ]

Object subclass: Entry [
    | postings |
    initialize [ postings := OrderedCollection new ]
    debit: account by: amount [ postings add: account -> amount ]
    credit: account by: amount [ self debit: account by: amount negated ]
    isBalanced [ ^(Money sum: postings by: [:each | each value]) = Money zero ]
    apply [ postings do: [:each | each key post: each value] ]
]

Object subclass: Ledger [
    | root accounts journal |
    at: name [ ^accounts at: name ]
    entryCount [ ^journal size ]
    archive [ journal := OrderedCollection new ]
    accountsDo: aBlock [ root withDescendantsDo: aBlock ]
    open: account under: name [ ^accounts at: account name put: ((self at: name) open: account) ]

    initialize [
        root := Account named: 'all'.
        accounts := Dictionary new.
        journal := OrderedCollection new.
        #('bank' 'stock' 'debtors' 'costs' 'discounts') do: [:name |
            accounts at: name put: (root open: (Account named: name))].
        #('sales' 'tax') do: [:name |
            accounts at: name put: (root open: (CreditAccount named: name))]
    ]

    post: entry [
        entry isBalanced ifFalse: [self error: 'the entry does not balance'].
        (journal add: entry) apply
    ]

    move: amount from: source to: target [
        self post: (Entry new debit: target by: amount; credit: source by: amount)
    ]
]

Object subclass: Product [
    "A plain product is a service, of which there is no stock."
    | name price |
    name: aString price: aMoney [ name := aString. price := aMoney ]
    name [ ^name ]
    price [ ^price ]
    category [ ^#services ]
    cost [ ^Money zero ]
    taxRate [ ^20 ]
    canSupply: quantity [ ^true ]
    take: quantity [ ]
    restock [ ^Money zero ]
]

Product subclass: Goods [
    | stock |
    initialize [ stock := 0 ]
    category [ ^#hardware ]
    cost [ ^price percent: 55 ]
    canSupply: quantity [ ^quantity <= stock ]
    take: quantity [ stock := stock - quantity ]

    restock [
        "Answers the cost of what was bought."
        stock >= 40 ifTrue: [^Money zero].
        stock := stock + 120.
        ^self cost * 120
    ]
]

Goods subclass: Book [ category [ ^#books ] taxRate [ ^0 ] ]
Goods subclass: Food [ category [ ^#food ] taxRate [ ^5 ] ]
Food subclass: FreshFood [ cost [ ^price percent: 70 ] ]

Object subclass: Customer [
    | account |
    account: anAccount [ account := anAccount ]
    account [ ^account ]
    name [ ^account name ]
    isTrade [ ^false ]
    creditLimit [ ^Money cents: 600000 ]
    daysToPay [ ^7 ]
    taxOn: line [ ^line net percent: line product taxRate ]
    canOwe: amount [ ^account balance + amount <= self creditLimit ]
]

Customer subclass: Trader [
    isTrade [ ^true ]
    creditLimit [ ^super creditLimit * 4 ]
    daysToPay [ ^30 ]
]

Trader subclass: Exporter [ taxOn: line [ ^Money zero ] daysToPay [ ^super daysToPay + 20 ] ]

Object subclass: OrderLine [
    | order product quantity discount |
    order: anOrder product: aProduct quantity: anInteger [
        order := anOrder.
        product := aProduct.
        quantity := anInteger
    ]

    order [ ^order ]
    product [ ^product ]
    quantity [ ^quantity ]
    discount [ ^discount ]
    priceBy: rule [ discount := rule discountOn: self ]
    gross [ ^product price * quantity ]
    net [ ^self gross - discount ]
    cost [ ^product cost * quantity ]
    isInStock [ ^product canSupply: quantity ]
    ship [ product take: quantity ]
]

Object subclass: Order [
    | customer day lines |
    customer: aCustomer day: anInteger [ customer := aCustomer. day := anInteger ]
    initialize [ lines := OrderedCollection new ]
    customer [ ^customer ]
    day [ ^day ]
    lines [ ^lines ]
    includes: product [ ^lines anySatisfy: [:line | line product == product] ]
    sum: aBlock [ ^Money sum: lines by: aBlock ]
    net [ ^self sum: [:line | line net] ]
    tax [ ^self sum: [:line | customer taxOn: line] ]
    total [ ^self net + self tax ]
    isDueOn: today [ ^day + customer daysToPay <= today ]

    add: quantity of: product [
        (self includes: product) ifTrue: [^self].
        lines add: (OrderLine new order: self product: product quantity: quantity)
    ]
]

Object subclass: Rule [
    discountOn: line [ ^self subclassResponsibility ]
    when: aBlock [ ^Conditional new rule: self; condition: aBlock ]
    for: category [ ^self when: [:line | line product category = category] ]
    upTo: rate [ ^Capped new rule: self; rate: rate ]
]

Rule subclass: PercentOff [
    | rate |
    rate: anInteger [ rate := anInteger ]
    rateFor: line [ ^rate ]
    discountOn: line [ ^line gross percent: (self rateFor: line) ]
]

PercentOff subclass: VolumeDiscount [
    "Gives its rate once for each threshold that the quantity reaches."
    rateFor: line [ ^rate * (#(5 10 20) count: [:each | line quantity >= each]) ]
]

Rule subclass: OneFree [
    | groupSize |
    inEvery: anInteger [ groupSize := anInteger ]
    discountOn: line [ ^line product price * (line quantity // groupSize) ]
]

Rule subclass: Restriction [
    | rule |
    rule: aRule [ rule := aRule ]
    discountOn: line [ ^rule discountOn: line ]
]

Restriction subclass: Conditional [
    | condition |
    condition: aBlock [ condition := aBlock ]

    discountOn: line [
        ^(condition value: line) ifTrue: [super discountOn: line] ifFalse: [Money zero]
    ]
]

Restriction subclass: Capped [
    | rate |
    rate: anInteger [ rate := anInteger ]
    discountOn: line [ ^(super discountOn: line) min: (line gross percent: rate) ]
]

Rule subclass: Combination [
    | rules |
    Combination class >> rules: aCollection [ ^self new rules: aCollection ]
    rules: aCollection [ rules := aCollection ]

    discountOn: line [
        ^rules inject: Money zero into: [:sum :each | self merge: sum with: (each discountOn: line)]
    ]
]

Combination subclass: AllOf [ merge: a with: b [ ^a + b ] ]
Combination subclass: BestOf [ merge: a with: b [ ^a max: b ] ]

Object subclass: Shop [
    | ledger pricing sales unpaid |
    initialize [ ledger := Ledger new. unpaid := OrderedCollection new ]
    pricing: aRule [ pricing := aRule ]
    ledger [ ^ledger ]
    sales [ ^sales ]
    unpaid [ ^unpaid ]
    startMonth [ sales := OrderedCollection new. ledger archive ]

    check: order [
        (order lines allSatisfy: [:line | line isInStock])
            ifFalse: [OrderRefused signal: 'out of stock'].
        (order customer canOwe: order total) ifFalse: [OrderRefused signal: 'over the limit']
    ]

    accept: order [
        order lines do: [:line | line priceBy: pricing].
        self check: order.
        order lines do: [:line | line ship].
        ledger post: (self entryFor: order).
        ledger
            move: (order sum: [:line | line cost])
            from: (ledger at: 'stock')
            to: (ledger at: 'costs').
        sales add: order.
        unpaid add: order
    ]

    entryFor: order [
        ^Entry new
            debit: order customer account by: order total;
            debit: (ledger at: 'discounts') by: (order sum: [:line | line discount]);
            credit: (ledger at: 'sales') by: (order sum: [:line | line gross]);
            credit: (ledger at: 'tax') by: order tax
    ]

    collectOn: day [
        (unpaid select: [:order | order isDueOn: day]) do: [:order |
            ledger move: order total from: order customer account to: (ledger at: 'bank')].
        unpaid := unpaid reject: [:order | order isDueOn: day]
    ]

    restock: products [
        ledger
            move: (Money sum: products by: [:each | each restock])
            from: (ledger at: 'bank')
            to: (ledger at: 'stock')
    ]
]

Object subclass: Report [
    "A row is an association of a label with an amount."
    textFor: shop [
        ^String streamContents: [:out |
            (self rowsFor: shop) do: [:row |
                out nextPutAll: (row key padRightTo: 16).
                out nextPutAll: (row value printString padLeftTo: 14); lf]]
    ]
]

Report subclass: TrialBalance [
    rowsFor: shop [
        | rows |
        rows := OrderedCollection new.
        shop ledger accountsDo: [:each | rows add: each name -> each balance].
        ^rows reject: [:row | row value = Money zero]
    ]
]

Report subclass: Ranking [
    "The ten labels with the largest totals."
    rowsFor: shop [
        | totals rows |
        totals := Dictionary new.
        self amountsIn: shop do: [:label :amount |
            totals at: label put: (totals at: label ifAbsent: [Money zero]) + amount].
        rows := totals associations sorted: [:a :b |
            a value = b value ifTrue: [a key <= b key] ifFalse: [a value > b value]].
        ^rows first: (rows size min: 10)
    ]
]

Ranking subclass: LargestDebtors [
    amountsIn: shop do: aBlock [
        shop unpaid do: [:order | aBlock value: order customer name value: order total]
    ]
]

Ranking subclass: BestSellers [
    labelOf: line [ ^line product name ]
    amountOf: line [ ^line net ]

    amountsIn: shop do: aBlock [
        (shop sales flatCollect: [:order | order lines]) do: [:line |
            aBlock value: (self labelOf: line) value: (self amountOf: line)]
    ]
]

BestSellers subclass: Margins [
    labelOf: line [ ^line product category asString ]
    amountOf: line [ ^line net - line cost ]
]

Object subclass: Market [
    | dice shop products customers refusals |
    initialize [
        dice := Dice new.
        shop := Shop new pricing: self pricing.
        products := (1 to: 60) collect: [:number | self product: number].
        customers := (1 to: 80) collect: [:number | self customer: number].
        refusals := 0
    ]

    activity [ ^refusals + shop ledger entryCount ]

    product: number [
        ^(dice pick: {Product. Goods. Goods. Book. Food. FreshFood}) new
            name: 'item ', number printString price: (Money cents: 100 + (dice roll: 5000))
    ]

    customer: number [
        | account |
        account := Account named: 'client ', number printString.
        shop ledger open: account under: 'debtors'.
        ^(dice pick: {Customer. Customer. Trader. Exporter}) new account: account
    ]

    pricing [
        | offers |
        offers := BestOf rules: {
            VolumeDiscount new rate: 4.
            (OneFree new inEvery: 3) for: #books.
            ((PercentOff new rate: 15) for: #food) when: [:line | line order day \\ 7 = 5]}.
        ^(AllOf rules: {
            offers.
            (PercentOff new rate: 8) when: [:line | line order customer isTrade].
            ((OneFree new inEvery: 10) upTo: 6) when: [:line | line order lines size > 4]}) upTo: 35
    ]

    orderOn: day [
        | order |
        order := Order new customer: (dice pick: customers) day: day.
        (dice roll: 6) timesRepeat: [order add: (dice roll: 24) of: (dice pick: products)].
        ^order
    ]

    tradeOn: day [
        shop restock: products.
        30 timesRepeat: [
            [shop accept: (self orderOn: day)]
                on: OrderRefused
                do: [:error | refusals := refusals + 1]].
        shop collectOn: day
    ]

    reportsForMonth: month [
        shop startMonth.
        1 to: 30 do: [:day | self tradeOn: month - 1 * 30 + day].
        ^{TrialBalance. LargestDebtors. BestSellers. Margins}
            collect: [:each | each new textFor: shop]
    ]
]

market := Market new.
total := 0.
1 to: 24 do: [:month |
    (market reportsForMonth: month) do: [:text |
        text do: [:char | total := total * 31 + char codePoint \\ 1000000007]].
    total := total + market activity].
total = 533465625 ifFalse: [Error signal: 'wrong result'].
