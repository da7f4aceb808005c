"A class of the library can gain variables, while its instances are in use."

list := OrderedCollection with: 1 with: 2.
list do: [:each | each = 1 ifTrue: [Smalltalk load: 'fixtures/notes.st']. each printNl].
"=> 1"
"=> 2"
(list note: #seen; add: 3; yourself) printNl.  "=> an OrderedCollection(1 2 3)"
list note printNl.  "=> #seen"

"This subclass is first used after the change."
(#(3 1 2) asSortedCollection note: #sorted; yourself) printNl.  "=> a SortedCollection(1 2 3)"
