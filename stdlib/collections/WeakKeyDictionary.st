WeakDictionary subclass: WeakKeyDictionary [
    "A dictionary that loses each entry whose key nothing else refers to. A reference from the
     entry's own value does not count."

    associationClass [ ^WeakKeyAssociation ]
]
