Announcer subclass: SystemAnnouncer [
    "Tells of the classes and methods that a program makes, changes or removes by reflection.

     SystemAnnouncer uniqueInstance == SystemAnnouncer uniqueInstance >>> true"
    Sole := nil.

    SystemAnnouncer class >> uniqueInstance [
        <atomic>
        ^Sole ifNil: [Sole := self new]
    ]

    SystemAnnouncer class >> isHeard [ ^Sole notNil and: [Sole numberOfSubscriptions > 0] ]

    SystemAnnouncer class >> announce: anAnnouncement [ ^self uniqueInstance announce: anAnnouncement ]

    SystemAnnouncer class >> changingMethodsOf: aClass do: aBlock [
        <hidden>
        | before answer |
        self isHeard ifFalse: [^aBlock value].
        before := aClass methodDict.
        answer := aBlock value.
        aClass methodsDo: [:each | | old |
            old := before removeKey: each selector ifAbsent: [nil].
            old = each ifFalse: [self announce: (old ifNil: [MethodAdded method: each] ifNotNil: [(MethodModified method: each) oldMethod: old])]].
        before do: [:each | self announce: (MethodRemoved method: each)].
        ^answer
    ]

    private [ ^self ]
]
