words := #('pear' 'fig' nil 'plum').
(words sorted: #yourself ascending undefinedFirst) printNl.  "=> #(nil 'fig' 'pear' 'plum')"
(words sorted: #yourself descending undefinedFirst) printNl.  "=> #(nil 'plum' 'pear' 'fig')"
words := words copyWithout: nil.
(words sorted: #size descending) printNl.  "=> #('pear' 'plum' 'fig')"
(words sorted: #size ascending , #yourself descending) printNl.  "=> #('fig' 'plum' 'pear')"
(words sorted: (#size ascending , #last ascending) reversed) printNl.  "=> #('pear' 'plum' 'fig')"

sorted := words asSortedCollection: [:a :b | a size <= b size].
sorted add: 'kiwi'; add: 'a'.
sorted printNl.  "=> a SortedCollection('a' 'fig' 'pear' 'plum' 'kiwi')"
((sorted first: 2) add: 'ab'; yourself) printNl.  "=> a SortedCollection('a' 'ab' 'fig')"
(sorted collect: #size) printNl.  "=> an OrderedCollection(1 3 4 4 4)"
#(1 3) asSortedCollection reversed printNl.  "=> an OrderedCollection(3 1)"
(#(5 1) asSortedCollection , #(3)) printNl.  "=> a SortedCollection(1 3 5)"
