Object subclass: PendingTies [
    "Stands in for a set of a ProcessTies while its members are told of an end. Others run while a
     Crowd goes through a large one, and one that undoes its tie before its turn must not be told."
    | members undone |

    PendingTies class >> of: aSet [ ^self basicNew setMembers: aSet ]

    setMembers: aSet [ members := aSet ]

    remove: anObject ifAbsent: aBlock [
        (members includes: anObject) ifFalse: [^aBlock value].
        undone := undone ifNil: [IdentitySet new] ifNotNil: [ShardedTable inPlaceOf: undone].
        ^undone add: anObject
    ]

    asArray [ ^#() ]

    do: aBlock [
        <hidden>
        (Crowd includesSize: members size) ifFalse: [^members do: aBlock].
        (Crowd serve: members with: [:each |
            (undone notNil and: [undone includes: each]) ifFalse: [aBlock value: each]]) join
    ]
]
