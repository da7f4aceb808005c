Link subclass: Task [
    | name |
    name: aSymbol [ name := aSymbol ]
    printOn: aStream [ aStream nextPutAll: name ]
]

list := #(1 2 3 4) asLinkedList.
list add: 9 before: 1; add: 8 after: 4; removeAllSuchThat: #even; add: 7.
{list asArray. list size. list removeLast. list last} printNl.  "=> #(#(9 1 3 7) 4 7 3)"

tasks := LinkedList withAll: (#(a b c) collect: [:each | Task new name: each]).
tasks swap: 1 with: 3.
tasks reversed printNl.  "=> a LinkedList(a b c)"
tasks printNl.  "=> a LinkedList(c b a)"

stack := Stack new push: 1; push: 2; yourself.
{stack copy pop. stack top. stack size} printNl.  "=> #(2 2 2)"

chain := DoubleLinkedList new.
link := chain add: 2.
chain add: 1 beforeLink: link; add: 3 afterLink: link; removeLink: link.
chain printNl.  "=> a DoubleLinkedList(1 3)"

table := Array2D rows: 2 columns: 3 contents: #(1 2 3 4 5 6) copy.
(table transposed atRow: 3) printNl.  "=> #(3 6)"
(table +* table transposed) asArray printNl.  "=> #(14 32 32 77)"
(table + table - 1) asArray printNl.  "=> #(1 3 5 7 9 11)"

runs := RunArray new: 1000000 withAll: #plain.
runs from: 11 to: 20 put: #bold; at: 21 put: #bold.
runs runs printNl.  "=> #(10 11 999979)"
runs from: 5 to: 30 put: #plain.
runs runs printNl.  "=> #(1000000)"

cache := LRUCache new maximumWeight: 2; factory: [:key | key * 10]; yourself.
#(1 2 1 3) do: [:key | cache at: key].
{cache includesKey: 1. cache includesKey: 2. cache hits. cache misses} printNl.  "=> #(true false 1 3)"

(10 - #(1 2) / 2) printNl.  "=> {(9/2). 4}"
{1 @ 2. 3 @ 4} sum printNl.  "=> (4@6)"
#(2 4 4 6) mode printNl.  "=> 4"
