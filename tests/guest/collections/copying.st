"Every kind of copy can be changed, and leaves its original as it was."

copiesOf := [:original | #(copy deepCopy veryDeepCopy) collect: [:how | original perform: how]].

({OrderedCollection. SortedCollection. LinkedList. DoubleLinkedList. Heap. RunArray. Set. Bag. WeakSet}
    reject: [:class | | original |
        original := class withAll: #(1 2).
        ((copiesOf value: original) allSatisfy: [:each | each add: 3. each asArray = #(1 2 3)])
            and: [original asArray = #(1 2)]]) printNl.  "=> #()"

({Dictionary. IdentityDictionary. OrderedDictionary. SmallDictionary. WeakKeyDictionary. WeakValueDictionary}
    reject: [:class | | original |
        original := class with: 1 -> 2.
        ((copiesOf value: original) allSatisfy: [:each | each at: 1 put: 5. each values = #(5)])
            and: [original values = #(2)]]) printNl.  "=> #()"

"Copied elements have new identity hashes, and are found all the same."
objects := ((1 to: 20) collect: [:each | Object new]) asSet.
((copiesOf value: objects) collect: [:each | each includesAll: each asArray]) printNl.  "=> #(true true true)"
