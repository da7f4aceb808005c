Array2D extend [
    asJsonValue [
        "(Json print: (Array2D new: 2 element: 0)) >>> '[[0,0],[0,0]]'"
        ^(1 to: self numberOfRows) collect: [:row | self atRow: row]
    ]
]
