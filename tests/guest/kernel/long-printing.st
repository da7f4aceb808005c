"printString is whole, unless the object contains itself."
"no stress: texts of over 100,000 characters"

Object subclass: Node [
    | next |
    next: aNode [ next := aNode ]
    printOn: aStream [ super printOn: aStream. aStream << ' before '. next printOn: aStream ]
]
isCut := [:object | object printString endsWith: '...etc...'].

numbers := (1 to: 40000) asArray.
((Smalltalk compiler evaluate: numbers printString) = numbers) printNl.  "=> true"
({numbers asOrderedCollection. {numbers. numbers}. 1 -> numbers. Node new next: numbers}
    collect: isCut) printNl.  "=> #(false false false false)"

narrow := Array new: 1.
narrow at: 1 put: narrow.
wide := numbers asOrderedCollection.
wide add: wide.
table := Dictionary new.
table at: #self put: (OrderedCollection with: 1 -> table).
ring := (1 to: 30) collect: [:each | Node new].
ring withIndexDo: [:each :index | each next: (ring atWrap: index + 1)].
({narrow. wide. table. ring first} collect: isCut) printNl.  "=> #(true true true true)"

"A cycle is found however many calls it takes to come round."
ring := (1 to: 5000) collect: [:each | Node new].
ring withIndexDo: [:each :index | each next: (ring atWrap: index + 1)].
(isCut value: ring first) printNl.  "=> true"
ring last next: nil.
(isCut value: ring first) printNl.  "=> false"

squares := Dictionary new.
1 to: 200 do: [:each | squares at: each put: each squared].
(squares printString occurrencesOf: $>) printNl.  "=> 200"

"The shell and a failed test show only the start of a huge value."
numbers abridgedPrintString size printNl.  "=> 50009"
([TestCase new assert: numbers equals: 1]
    on: TestFailure do: [:failure | failure messageText last: 23]) printNl.
"=> '...etc... instead of 1.'"
