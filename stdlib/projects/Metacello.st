Object subclass: Metacello [
    "Loads a project as the READMEs of Pharo's projects say to. It keeps no lock file.

         Metacello new baseline: 'NeoJSON'; repository: 'github://svenvc/NeoJSON/repository'; load"
    | name url |

    baseline: aString [ name := aString asString ]
    repository: aString [ url := aString asString ]

    load [ self load: #() ]

    load: groups [
        | script |
        (name isNil or: [url isNil]) ifTrue: [^IllegalOperation signal: 'Metacello needs baseline: and repository: before it can load'].
        script := Project named: 'the script' in: FileSystem workingDirectory origin: ''.
        script specByHand baseline: name with: [:spec | spec repository: url; loads: groups].
        (ProjectPlan for: script groups: #() pins: (ProjectLock emptyIn: FileSystem workingDirectory)) load
    ]
]
