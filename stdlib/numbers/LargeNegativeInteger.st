LargeInteger subclass: LargeNegativeInteger [
    "An integer below SmallInteger minVal.

     100 factorial negated class >>> LargeNegativeInteger"
]
