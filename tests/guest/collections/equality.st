"Collections that are made alike are equal and hash alike, and read back from what they store."

alike := [:a :b | a = b and: [b = a and: [a hash = b hash]]].
elements := #(3 1 2 1).
pairs := {#+ -> 1. 'b' -> -2. (1 -> 2) -> 3}.
makers := ({Array. OrderedCollection. SortedCollection. LinkedList. DoubleLinkedList. Stack. Heap.
    RunArray. ByteArray. Float64Array. Set. IdentitySet. PluggableSet. Bag}
        collect: [:kind | [kind withAll: elements]])
    , ({Dictionary. OrderedDictionary. SmallDictionary. PluggableDictionary}
        collect: [:kind | [kind withAll: pairs]])
    , {[elements asSortedCollection: #yourself descending].
       [(elements asSortedCollection: #odd ascending , #yourself descending) reversed].
       [Heap withAll: elements sortBlock: #yourself descending].
       [Array2D rows: 2 columns: 2 contents: elements]}.
check := [:twin |
    ((makers reject: [:make | alike value: make value value: (twin value: make)]) collect: #value)
        printNl].
evaluate := [:text | Smalltalk compiler evaluate: text].

check value: [:make | make value].  "=> #()"
check value: [:make | make value copy].  "=> #()"
check value: [:make | make value deepCopy].  "=> #()"
check value: [:make | evaluate value: make value storeString].  "=> #()"

sorted := #(2 1) asSortedCollection.
{sorted reversed = sorted reversed. sorted reversed asSortedCollection = sorted. sorted reversed = sorted}
    printNl.  "=> #(true true false)"
((Heap withAll: elements) = (Heap withAll: elements sortBlock: [:a :b | a > b])) printNl.  "=> false"

"The order is stored too, or else storing fails."
((evaluate value: (sorted sorted: #yourself descending) storeString) add: 5; yourself) printNl.
"=> a SortedCollection(5 2 1)"
([(sorted sorted: [:a :b | a > b]) storeString] on: Error do: [:error | error messageText first: 25])
    printNl.  "=> 'A block cannot be stored '"

blind := [:kind | kind new hashBlock: #size; equalBlock: [:a :b | a sameAs: b]; yourself].
(alike
    value: ((blind value: PluggableSet) add: 'a'; yourself)
    value: ((blind value: PluggableSet) add: 'A'; yourself)) printNl.  "=> true"
(alike
    value: ((blind value: PluggableDictionary) add: 'a' -> 1; yourself)
    value: ((blind value: PluggableDictionary) add: 'A' -> 1; yourself)) printNl.  "=> true"
