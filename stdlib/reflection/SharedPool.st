Object subclass: SharedPool [
    "A holder of constants. The methods of a class that names a subclass among its pools see that
     subclass's class variables as their own."

    SharedPool class >> at: aSymbol [ ^self classVarNamed: aSymbol ]

    SharedPool class >> includesKey: aSymbol [ ^self hasClassVarNamed: aSymbol ]

    SharedPool class >> keys [ ^self classVarNames ]

    SharedPool class >> keysDo: aBlock [ self keys do: aBlock ]
]
