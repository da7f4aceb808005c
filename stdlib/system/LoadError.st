Error subclass: LoadError [
    "A file could not be read or compiled, or a class could not be defined.

     (LoadError new messageText: 'no'; place: 'a.st:3:1') description >>> 'LoadError: a.st:3:1: no'"
    | place |

    place [
        "Answer `file:line:column` of a definition that was refused. For any other cause this is
         nil, and the text says where."
        ^place
    ]

    place: aString [ place := aString ]

    description [
        place ifNil: [^super description].
        ^self class name , ': ' , place , ': ' , self messageText
    ]
]
