"Work for bench/value, in a given size: garbage, objects that stay, or a recursion that returns a
 growing list."

Object subclass: Growth [
    garbage: size [ 1 to: size * 1000000 do: [:each | {each. each} size] ]
    live: size [ ^(1 to: size * 300000) collect: [:each | {each. each}] ]
    recursion: size [ 10 timesRepeat: [self list: size * 50000] ]
    list: length [ ^length = 0 ifFalse: [{length. self list: length - 1}] ]
]

Growth new perform: (Smalltalk arguments first , ':') asSymbol with: Smalltalk arguments last asInteger
