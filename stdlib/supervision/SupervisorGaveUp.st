Error subclass: SupervisorGaveUp [
    "Why a supervisor stopped restarting its children. It is the exit reason of its process."
    | supervisor childName reason |

    SupervisorGaveUp class >> by: aSupervisor on: aChild reason: reason [
        ^self new
            setSupervisor: aSupervisor child: aChild reason: reason
            problem: 'passed the limit of ' , aSupervisor limit printString
    ]

    SupervisorGaveUp class >> by: aSupervisor unableToRestart: aChild reason: anError [
        ^self new
            setSupervisor: aSupervisor child: aChild reason: anError
            problem: 'could not be restarted'
    ]

    supervisor [ ^supervisor ]

    childName [ ^childName ]

    reason [
        "Answer why the child last ended, or could not start."
        ^reason
    ]

    "Private"

    setSupervisor: aSupervisor child: aChild reason: anObject problem: aString [
        supervisor := aSupervisor.
        childName := aChild name.
        reason := anObject.
        self messageText: 'The supervisor gave up, because ' , aChild printString , ' ' , aString
            , '. The last reason: ' , self reasonInOneLine
    ]

    reasonInOneLine [
        | text |
        text := (reason isKindOf: Exception)
            ifTrue: [reason safeDescription]
            ifFalse: [reason briefDescription].
        ^text collect: [:each | each < Character space ifTrue: [Character space] ifFalse: [each]]
    ]
]
