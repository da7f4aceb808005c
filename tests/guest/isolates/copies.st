"What goes to another isolate is a copy that keeps sharing and cycles. What cannot go is refused."

Object subclass: Link [
    | next label |
    next [ ^next ]
    next: aLink [ next := aLink ]
    label: anObject [ label := anObject ]
    reader [ ^[label] ]
    writer [ ^[label := 1] ]
    leaver [ ^[^1] ]
]

isolate := Isolate start.
echo := [:value | (isolate promise: [value]) value].
refusal := [:block | [isolate promise: block. 'sent'] on: CopyError do: [:error |
    (error messageText splitOn: 'another isolate: ') last]].

(isolate promise: [30 factorial]) value printNl.  "=> 265252859812191058636308480000000"
(isolate promise: [Isolate current]) value printNl.  "=> Isolate 1"

values := {nil. true. -7. 2 ** 80. 1 / 3. 1.5e300. Float infinity. 1.25s2. $é. #sym. #'wide€'. 'text'. 'wide €'.
    #[1 2 3]. 3 @ 4. 1 -> 2. 1 to: 9 by: 2. #(1 #(2 'three')). Link. Link class. Transcript. Smalltalk. 5 seconds.
    Date year: 2024 month: 2 day: 29. #(3 1 2) asOrderedCollection. #(3 1 1) asBag. #(a 'b' 3) asSet.
    {#a -> 1. 'b' -> {2}} asDictionary. #(3 1 2) asSortedCollection: [:a :b | a > b]}.
(values reject: [:each | (echo value: each) = each or: [each isKindOf: SortedCollection]]) printNl.  "=> #()"
((echo value: values last) add: 5; yourself) asArray printNl.  "=> #(5 3 2 1)"
((echo value: 'a+b' asRegex) matches: 'aab') printNl.  "=> true"

ring := Link new.
ring next: (Link new next: ring).
copy := echo value: {ring. ring}.
{copy first == copy last. copy first next next == copy first. copy first == ring} printNl.  "=> #(true true false)"

"Keys that hash by identity are found in the copy."
table := IdentityDictionary new.
1 to: 200 do: [:each | table at: Link new put: each].
copy := echo value: table.
(copy keys inject: 0 into: [:sum :key | sum + (copy at: key)]) printNl.  "=> 20100"

chain := (1 to: 20000) inject: nil into: [:last :each | Link new next: last].
(isolate promise: [| count link | count := 0. link := chain.
    [link isNil] whileFalse: [count := count + 1. link := link next]. count]) value printNl.  "=> 20000"
chain := nil.

"A block has the values of the moment at which it was sent."
list := OrderedCollection with: 1.
promise := isolate promise: [list add: 2; asArray].
list add: 3.
{promise value. list asArray} printNl.  "=> #(#(1 2) #(1 3))"
(isolate promise: (Link new label: 4; next: Semaphore new) reader) value printNl.  "=> 4"

total := 0.
(refusal value: [total := total + 1]) displayNl.
"=> it assigns to total, and only its copy would change. Answer the value instead"
(refusal value: ([:start | | count | count := start. [count := count + 1]] value: 0)) displayNl.
"=> it assigns to count, and only its copy would change. Answer the value instead"
(refusal value: Link new writer) displayNl.
"=> it assigns to label, and only its copy would change. Answer the value instead"
(refusal value: Link new leaver) displayNl.
"=> it has a ^, and its method stays here"
socket := ServerSocket listenOn: 0.
(refusal value: [socket port]) displayNl.
"=> A ServerSocket, which a block reaches through socket, cannot be copied to another isolate"
holder := Link new label: {socket}.
(refusal value: [holder]) displayNl.
"=> A ServerSocket, in a Link, which a block reaches through holder, cannot be copied to another isolate"
([(isolate promise: [Semaphore new]) value] on: CopyError do: [:error | error messageText]) displayNl.
"=> A Semaphore cannot be copied to another isolate"

"An error keeps its class and its text, even if it holds what cannot be copied."
failureOf := [:block | [(isolate promise: block) value] on: Error do: [:error | error class name , ': ' , error messageText]].
(failureOf value: [1 / 0]) displayNl.
"=> ZeroDivide: Division by zero"
(failureOf value: [Semaphore new fly]) displayNl.
"=> MessageNotUnderstood: a Semaphore does not understand #fly"
