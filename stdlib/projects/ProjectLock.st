Object subclass: ProjectLock [
    "Which commit each dependency is. A pin in spyglass.lock holds for as long as the baselines ask
     for the same repositories and versions as they did. Otherwise the repositories are asked."
    | file pins used refs |

    ProjectLock class >> in: top [ ^(self emptyIn: top) read ]
    ProjectLock class >> emptyIn: top [ ^self new setFile: top / 'spyglass.lock' ]

    used [
        "Answer the pins that have been asked for, by name."
        ^used
    ]

    commitFor: requests [
        | name asked pin |
        name := requests first name.
        asked := requests collect: [:each | each version ifEmpty: [each url] ifNotEmpty: [each url , ':' , each version]] as: Array.
        pin := {used. pins} inject: nil into: [:found :each |
            found ifNil: [each at: name ifPresent: [:known | ((known at: 'asked') includesAll: asked) ifTrue: [known]]]].
        pin ifNil: [pin := OrderedDictionary new at: 'commit' put: (self agreeOn: requests); at: 'asked' put: asked sorted; yourself].
        ^(used at: name put: pin) at: 'commit'
    ]

    save [
        "The pins of groups that were not asked for stay."
        | text |
        pins addAll: used.
        text := String streamContents: [:out |
            out << '{'.
            pins keys sorted
                do: [:each | out lf << '  ' << (Json print: each) << ': ' << (Json print: (self inOrder: (pins at: each)))]
                separatedBy: [out << ','].
            out lf << '}'; lf].
        (file isFile and: [file contents = text]) ifFalse: [file contents: text]
    ]

    "Private"

    setFile: aFile [
        file := aFile.
        pins := Dictionary new.
        used := Dictionary new.
        refs := Dictionary new
    ]

    inOrder: pin [ ^#('commit' 'asked') collect: [:each | each -> (pin at: each)] as: OrderedDictionary ]

    read [
        | found |
        file isFile ifFalse: [^self].
        found := [Json parse: file contents] on: JsonError do: [:error | nil].
        (found isDictionary and: [found allSatisfy: [:each | self isPin: each]]) ifFalse: [
            ^ProjectError signal: file pathString , ' is damaged. `spyglass deps --update` writes a new one'].
        pins addAll: found
    ]

    isPin: anObject [
        ^anObject isDictionary and: [
            (anObject at: 'asked' ifAbsent: [nil]) isArray
                and: [(anObject at: 'commit' ifAbsent: ['']) asString matchesRegex: '[0-9a-f]{40,64}']]
    ]

    agreeOn: requests [
        "One that names no version takes whichever another wants of the same repository."
        | choices |
        choices := (requests reject: [:each |
            each version isEmpty and: [requests anySatisfy: [:other | other version notEmpty and: [other url sameAs: each url]]]])
                collect: [:each | each commitsAmong: (refs at: each url ifAbsentPut: [ProjectCache new refsFor: each])].
        ^choices first detect: [:commit | choices allSatisfy: [:each | each includes: commit]] ifNone: [
            ProjectError signal: ('The versions of {1} conflict: {2}. Change a baseline, or load a clone of the one that you want with -l'
                format: {requests first name. ', and ' join: (requests collect: [:each | each printString])})]
    ]
]
