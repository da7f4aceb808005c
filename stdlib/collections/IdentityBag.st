Bag subclass: IdentityBag [
    "A bag that tells its elements apart by identity.

     ((IdentityBag with: 'a' copy) occurrencesOf: 'a') >>> 0"

    IdentityBag class >> contentsClass [ ^IdentityDictionary ]
]
