LRUCache extend [
    isEmpty [ ^self size = 0 ]
    addAll: aDictionary [ aDictionary keysAndValuesDo: [:key :value | self at: key put: value] ]

    validateInvariantWith: aTest [
        aTest assert: links size = recency size; assert: totalWeight <= maximumWeight.
        aTest assert: totalWeight = (recency asArray inject: 0 into: [:sum :each | sum + (weigher value: each value)])
    ]
]
