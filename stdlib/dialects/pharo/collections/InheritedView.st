ProtoObject subclass: InheritedView [
    "An object as one of its superclasses would have it: each message starts its search there."
    | object start |

    InheritedView class >> of: anObject as: aClass [ ^self new viewed: anObject as: aClass ]

    viewed: anObject as: aClass [
        object := anObject.
        start := aClass
    ]

    doesNotUnderstand: aMessage [ ^object perform: aMessage selector withArguments: aMessage arguments inSuperclass: start ]
]
