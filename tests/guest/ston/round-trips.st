"no stress: finding a class by its tag makes every class of the library"
Object subclass: Span [
    | ends |
    Span class >> stonName [ ^#Between ]
    ends: anArray [ ends := anArray ]
    = other [ ^ends = (other instVarNamed: #ends) ]
    stonOn: writer [ writer writeObject: self streamList: [:list | list addAll: ends] ]
    fromSton: reader [ ends := reader parseElements ]
]
samples := {
    Span new ends: #(1 2). 0.1. 1.0e-300. Float fmax. Float infinity. 100 factorial. -2/3. 1/3s4.
    #''. #'+'. 'tab	"é水𝄞'. {$a. $a}. 1 -> (2 -> 3). 1 @ 2 corner: 3 @ 4. 9 to: 1 by: -2.
    #(1 2) asSet. #(1 1) asBag. #(2 1) asSortedCollection. #(1 2) asIntegerArray.
    #(1 2) as: LinkedList. {#b -> 1. #(a) -> 2} asOrderedDictionary.
    Array2D new: 2 element: 0. UUID new. #[]. Date today.
    (Date year: 2020 month: 2 day: 9) translateTo: 330 minutes.
    Time now. DateAndTime now. 90 seconds. Class. Bag class. '/tmp/a' asFileReference.
    '.' asFileReference. 'a/b' asPath. 'https://example.org/a?b=c' asUrl}.
(samples reject: [:each | (STON fromString: (STON toString: each)) = each]) printNl.  "=> #()"
((STON fromString: (STON toStringPretty: samples)) = samples) printNl.                "=> true"
[STON fromString: 'Transcript[]'] on: STONReaderError do: [:error | error messageText displayNl].
"=> Invalid STON after 10 characters: there is no class named Transcript"
