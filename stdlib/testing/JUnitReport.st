Object subclass: JUnitReport [
    "Writes a TestResult in the XML of JUnit, which build servers read: a testsuite for each class."
    | stream |

    JUnitReport class >> on: aStream [ ^self new setStream: aStream ]

    write: aResult [
        stream << '<?xml version="1.0" encoding="UTF-8"?>'; lf.
        self open: 'testsuites' totalling: aResult outcomes named: 'spyglass'.
        (aResult outcomes groupedBy: [:each | each test className])
            keysAndValuesDo: [:name :outcomes | self writeSuite: outcomes named: name].
        stream << '</testsuites>'; lf
    ]

    "Private"

    setStream: aStream [ stream := aStream ]

    writeSuite: outcomes named: name [
        stream << '  '.
        self open: 'testsuite' totalling: outcomes named: name.
        outcomes do: [:each | self writeCase: each].
        stream << '  </testsuite>'; lf
    ]

    open: tag totalling: outcomes named: name [
        | count |
        count := [:element | outcomes count: [:each | (self elementFor: each) = element]].
        stream << '<' << tag.
        self
            attribute: 'name' value: name;
            attribute: 'tests' value: outcomes size;
            attribute: 'failures' value: (count value: 'failure');
            attribute: 'errors' value: (count value: 'error');
            attribute: 'skipped' value: (count value: 'skipped');
            writeTime: (outcomes inject: 0 into: [:sum :each | sum + each seconds]).
        stream << '>'; lf
    ]

    writeCase: anOutcome [
        stream << '    <testcase'.
        self
            attribute: 'classname' value: anOutcome test className;
            attribute: 'name' value: anOutcome test nameForReport;
            writeTime: anOutcome seconds.
        (self elementFor: anOutcome)
            ifNil: [stream << '/>'; lf]
            ifNotNil: [:element |
                stream << '>'; lf.
                self writeProblems: anOutcome problems as: element.
                stream << '    </testcase>'; lf]
    ]

    writeProblems: problems as: element [
        stream << '      <' << element.
        element = 'skipped' ifFalse: [self attribute: 'type' value: problems first kind].
        self attribute: 'message' value: problems first text.
        stream << '>'.
        problems do: [:each | self escape: each fullPrintString] separatedBy: [stream lf].
        stream << '</' << element << '>'; lf
    ]

    elementFor: anOutcome [
        anOutcome verdict == #skipped ifTrue: [^'skipped'].
        anOutcome verdict == #error ifTrue: [^'error'].
        ^anOutcome isDefect ifTrue: ['failure']
    ]

    writeTime: seconds [ self attribute: 'time' value: (seconds printShowingDecimalPlaces: 6) ]

    attribute: name value: value [
        stream << ' ' << name << '="'.
        self escape: value asString.
        stream << '"'
    ]

    escape: aString [
        aString do: [:each |
            | index |
            index := '<>&"' indexOf: each.
            index > 0
                ifTrue: [stream << (#('&lt;' '&gt;' '&amp;' '&quot;') at: index)]
                ifFalse: [stream nextPut: (self xmlCharacterFor: each)]]
    ]

    xmlCharacterFor: aCharacter [
        "XML has no way to write most control characters, not even as references."
        | code |
        code := aCharacter codePoint.
        ((code < 32 and: [(#(9 10 13) includes: code) not])
            or: [(code between: 16rD800 and: 16rDFFF) or: [code between: 16rFFFE and: 16rFFFF]])
                ifTrue: [^Character value: 16rFFFD].
        ^aCharacter
    ]
]
