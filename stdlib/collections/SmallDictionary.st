OrderedDictionary subclass: SmallDictionary [
    "A dictionary that enumerates in the order of addition, but compares without regard to it.

     {1 -> 2. 3 -> 4} asSmallDictionary >>> {3 -> 4. 1 -> 2} asSmallDictionary"

    isOrderedDictionary [ ^false ]
    = other [ ^self species == other species and: [self hasEqualAssociations: other] ]
]
