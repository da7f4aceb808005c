Object subclass: Shop [
    "Two services over a database, behind two routes. Nothing here is written for the model's sake."
    | db stock web server ledger random |

    Shop class >> over: aService [ ^self new setDatabase: aService ]

    setDatabase: aService [
        db := aService.
        ledger := Mutex new.
        random := Random seed: 2.
        stock := (Service named: #stock workers: 8)
            on: #check do: [:product | db call: #query with: product];
            on: #reserve do: [:product | self reserve: product].
        web := (Service named: #web workers: 16)
            on: #browse do: [:product | self render: (stock call: #check with: product)];
            on: #order do: [:product | self render: (stock call: #reserve with: product)].
        server := HttpServer new
            get: '/products/:id' do: [:request | web call: #browse with: (self productIn: request)];
            post: '/orders/:id' do: [:request | web call: #order with: (self productIn: request)]
    ]

    startOn: port [
        stock start.
        web start.
        server listenOn: port
    ]

    server [ ^server ]

    "Private"

    productIn: request [
        | id |
        id := request param: #id.
        id isAllDigits ifFalse: [HttpError status: 400 signal: 'A product is a number'].
        ^id asInteger
    ]

    reserve: product [
        "One at a time, so that nothing is sold twice."
        ^ledger critical: [db call: #write with: product]
    ]

    render: facts [
        "Stands in for a template, whose work varies with the page."
        | checksum |
        checksum := 0.
        1 to: 60000 + (random nextInteger: 240000) do: [:each | checksum := checksum * 31 + each \\ 65521].
        ^{#facts -> facts. #etag -> checksum} asDictionary
    ]
]
