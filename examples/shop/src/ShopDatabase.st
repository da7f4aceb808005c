Object subclass: ShopDatabase [
    "Stands in for a database. A query scans some rows, and each access waits for a slow disk."
    | service rows random |

    initialize [
        random := Random seed: 1.
        rows := (1 to: 1000) collect: [:each | each * each \\ 97].
        service := Service named: #db workers: 4.
        service
            on: #query do: [:product | self waitForDisk; scanFor: product];
            on: #write do: [:product | self waitForDisk. true]
    ]

    service [ ^service ]

    "Private"

    scanFor: product [
        | matches |
        matches := 0.
        (random nextInteger: 240) timesRepeat: [
            matches := matches + (rows count: [:each | each = (product \\ 97)])].
        ^matches
    ]

    waitForDisk [ (Delay forMicroseconds: 2000 + (random nextInteger: 6000)) wait ]
]
