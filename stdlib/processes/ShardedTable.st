Object subclass: ShardedTable [
    "Takes the place of a large set or dictionary that atomic methods add to. It is many small
     ones, so that growing never holds up the VM.

     (ShardedTable inPlaceOf: (1 to: 3000) asIdentitySet) size >>> 3000"
    | shards size isByIdentity |

    ShardedTable class >> inPlaceOf: aTable [
        "Answer the table itself while that is small."
        (aTable size < 1000 or: [aTable class == self]) ifTrue: [^aTable].
        ^self basicNew setFrom: aTable
    ]

    ShardedTable class >> copiesOf: aTable do: aBlock [
        "Enumerate a table that others may change meanwhile."
        (aTable class == self ifTrue: [aTable shards] ifFalse: [{aTable}])
            do: [:each | [each copy] valueUnpreemptively do: aBlock]
    ]

    setFrom: aTable [
        shards := (1 to: 509) collect: [:each | aTable copyEmpty].
        isByIdentity := aTable class == IdentitySet or: [aTable class == IdentityDictionary].
        size := 0.
        aTable isDictionary
            ifTrue: [aTable keysAndValuesDo: [:key :value | self at: key put: value]]
            ifFalse: [aTable do: [:each | self add: each]]
    ]

    shards [ ^shards ]

    size [ ^size ]

    isEmpty [ ^size = 0 ]

    do: aBlock [ shards do: [:each | each do: aBlock] ]

    asArray [ ^Array new: size streamContents: [:all | self do: [:each | all nextPut: each]] ]

    "As a set"

    includes: anObject [ ^(self shardFor: anObject) includes: anObject ]

    add: anObject [
        (self includes: anObject) ifFalse: [size := size + 1].
        ^(self shardFor: anObject) add: anObject
    ]

    remove: anObject ifAbsent: aBlock [
        (self shardFor: anObject) remove: anObject ifAbsent: [^aBlock value].
        size := size - 1.
        ^anObject
    ]

    "As a dictionary"

    includesKey: key [ ^(self shardFor: key) includesKey: key ]

    at: key ifAbsent: aBlock [ ^(self shardFor: key) at: key ifAbsent: aBlock ]

    at: key put: anObject [
        (self includesKey: key) ifFalse: [size := size + 1].
        ^(self shardFor: key) at: key put: anObject
    ]

    removeKey: key [ ^self removeKey: key ifAbsent: [(self shardFor: key) removeKey: key] ]

    removeKey: key ifAbsent: aBlock [
        | removed |
        removed := (self shardFor: key) removeKey: key ifAbsent: [^aBlock value].
        size := size - 1.
        ^removed
    ]

    keys [ ^Array new: size streamContents: [:all | shards do: [:each | all nextPutAll: each keys]] ]

    "Private"

    shardFor: key [
        "The keys of one shard agree modulo the number of shards, which no table has as its size."
        ^shards at: (isByIdentity ifTrue: [key identityHash] ifFalse: [key hash]) \\ shards size + 1
    ]
]
