Object subclass: Html [
    "Text that is markup already. Whatever else goes into it is escaped, so users' text stays text.

     (Html format: '<b>{1}</b>' with: {'1 < 2'}) asString >>> '<b>1 &lt; 2</b>'"
    | markup |

    Html class >> escape: anObject [
        "Answer a String for the text of an element, or for an attribute's value in quotes."
        ^anObject asString asHTMLString
    ]

    Html class >> raw: aString [ ^self basicNew setMarkup: aString ]

    Html class >> format: template with: values [
        "As String's format:. A value that is Html goes in as it is, nil as nothing, and an Array as its elements."
        ^self raw: (template format: (values collect: [:each | self markupFor: each]))
    ]

    asString [ ^markup ]
    asHttpResponse [ ^HttpResponse html: markup ]

    , anObject [ ^self class raw: markup , (self class markupFor: anObject) ]

    printOn: aStream [ aStream nextPutAll: 'Html '; print: markup ]

    "Private"

    Html class >> markupFor: anObject [
        anObject ifNil: [^''].
        (anObject isKindOf: Html) ifTrue: [^anObject asString].
        (anObject isArray or: [anObject isKindOf: OrderedCollection]) ifFalse: [^self escape: anObject].
        ^String streamContents: [:out | anObject do: [:each | out nextPutAll: (self markupFor: each)]]
    ]

    setMarkup: aString [ markup := aString ]
]
