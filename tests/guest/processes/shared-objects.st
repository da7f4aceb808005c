"Library objects that a program keeps in a class variable give each process the right answer."
"options: --time-slice 0"
together := [:block |
    (((1 to: 3) collect: [:worker |
        [(1 to: 8) allSatisfy: [:round | block value: worker * 8 + round]] promise])
            allSatisfy: #value) printNl].

writer := STON writer.
together value: [:n | (writer stringFor: {n. {n}}) = ('[{1},[{1}]]' format: {n})].  "=> true"

parser := RxParser new.
together value: [:n | (RxMatcher for: (parser parse: n printString)) matches: n printString].
"=> true"

utf16 := ZnUTF16Encoder new.
together value: [:n |
    (utf16 decodeBytes: (n odd ifTrue: [#[255 254 97 0 98 0]] ifFalse: [#[0 97 0 98]])) = 'ab'].
"=> true"

list := (1 to: 32) as: LinkedList.
together value: [:n | (list at: n) = n and: [(list at: 33 - n) = (33 - n)]].  "=> true"

subject := Object new.
observers := (1 to: 32) collect: [:each | Object new].
together value: [:n | | other |
    subject addDependent: (observers at: n).
    other := Object new.
    other addDependent: subject.
    other dependents = {subject}].                                          "=> true"
subject dependents size printNl.                                            "=> 24"

together value: [:n |
    OSEnvironment current at: 'V', n printString put: n printString.
    (OSEnvironment current at: 'V', n printString) = n printString].        "=> true"

cache := LRUCache new maximumWeight: 4.
together value: [:n | (cache at: n \\ 7 ifAbsentPut: [:key | key squared]) = (n \\ 7) squared].
"=> true"

random := Random seed: 1.
drawn := Array new: 32.
together value: [:n | (drawn at: n put: random next) isFloat].              "=> true"
((drawn allButFirst: 8) asSet = ((Random seed: 1) next: 24) asSet) printNl.  "=> true"
