Object subclass: Color [
    "Red, green, blue and alpha, each from 0 to 1, for libraries that describe pages or charts.

     (Color fromHexString: '#FF8000') asHexString >>> 'FF8000'"
    | red green blue alpha |

    Color class >> r: r g: g b: b [ ^self r: r g: g b: b alpha: 1 ]
    Color class >> r: r g: g b: b range: most [ ^self r: r / most g: g / most b: b / most ]
    Color class >> r: r g: g b: b alpha: a [ ^self basicNew setRed: r green: g blue: b alpha: a ]
    Color class >> gray: level [ ^self r: level g: level b: level ]

    Color class >> fromHexString: text [
        | digits bytes |
        digits := text withoutPrefix: '#'.
        bytes := ByteArray readHexFrom: (digits size = 3 ifTrue: [digits flatCollect: [:each | {each. each}] as: String] ifFalse: [digits]).
        ^self r: bytes first / 255 g: bytes second / 255 b: bytes third / 255 alpha: (bytes at: 4 ifAbsent: [255]) / 255
    ]

    Color class >> black [ ^self gray: 0 ]
    Color class >> white [ ^self gray: 1 ]
    Color class >> gray [ ^self gray: 0.5 ]
    Color class >> darkGray [ ^self gray: 0.375 ]
    Color class >> lightGray [ ^self gray: 0.625 ]
    Color class >> red [ ^self r: 1 g: 0 b: 0 ]
    Color class >> green [ ^self r: 0 g: 1 b: 0 ]
    Color class >> blue [ ^self r: 0 g: 0 b: 1 ]
    Color class >> yellow [ ^self r: 1 g: 1 b: 0 ]
    Color class >> cyan [ ^self r: 0 g: 1 b: 1 ]
    Color class >> magenta [ ^self r: 1 g: 0 b: 1 ]
    Color class >> orange [ ^self r: 1 g: 0.6 b: 0 ]
    Color class >> brown [ ^self r: 0.6 g: 0.2 b: 0 ]
    Color class >> purple [ ^self r: 0.5 g: 0 b: 0.5 ]
    Color class >> pink [ ^self r: 1 g: 0.75 b: 0.8 ]
    Color class >> transparent [ ^self black alpha: 0 ]

    red [ ^red ]
    green [ ^green ]
    blue [ ^blue ]
    alpha [ ^alpha ]
    alpha: level [ ^self class r: red g: green b: blue alpha: level ]

    isColor [ ^true ]
    isOpaque [ ^alpha = 1 ]
    isTransparent [ ^alpha = 0 ]

    asHexString [ ^({red. green. blue} collect: [:each | (each * 255) rounded] as: ByteArray) hex asUppercase ]
    asHTMLColor [ ^'#' , self asHexString ]

    = other [ ^self class == other class and: [self asHexString = other asHexString and: [alpha = other alpha]] ]
    hash [ ^self asHexString hash ]
    printOn: aStream [ aStream nextPutAll: '(Color r: '; print: red; << ' g: '; print: green; << ' b: '; print: blue; << ' alpha: '; print: alpha; << ')' ]

    setRed: r green: g blue: b alpha: a [
        red := (r beBetween: 0 and: 1) asFloat.
        green := (g beBetween: 0 and: 1) asFloat.
        blue := (b beBetween: 0 and: 1) asFloat.
        alpha := (a beBetween: 0 and: 1) asFloat
    ]

    Color class >> fromString: text [ ^self fromHexString: text ]
]
