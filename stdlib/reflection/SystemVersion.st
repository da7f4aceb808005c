Object subclass: SystemVersion [
    "The version of Pharo whose behaviour the library follows. Portable packages ask, to choose
     between an old protocol and a new one.

     SystemVersion current major >>> 13"

    SystemVersion class >> current [ ^self new ]

    type [ ^'Pharo' ]

    major [ ^13 ]

    minor [ ^0 ]

    dottedMajorMinor [ ^self major printString , '.' , self minor printString ]

    version [ ^self type , self dottedMajorMinor ]
]
