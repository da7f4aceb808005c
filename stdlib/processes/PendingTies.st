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
        | ending own crowd |
        (Crowd includesSize: members size) ifFalse: [^members do: aBlock].
        ending := Processor activeProcess.
        own := ending effectivePriority.
        crowd := Crowd serve: members with: [:each |
            (undone notNil and: [undone includes: each]) ifFalse: [aBlock value: each]].

        "At its own priority it might never run again, and so never end."
        ([crowd join. ending effectivePriority: Processor highestPriority]
            forkAt: Processor highestPriority named: 'crowd') join.
        ending effectivePriority: own
    ]
]
