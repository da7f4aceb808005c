"The same value comes back, or writing it is an error."
Object subclass: Task [
    | rank queue limit |
    initialize [ limit := 5 ]
    rank [ ^rank ]
    queue [ ^queue ]
    limit [ ^limit ]
    rank: anInteger in: aCollection [ rank := anInteger. limit := nil. queue := aCollection. queue add: self ]
    <= other [ ^rank <= other rank ]
]
OrderedCollection subclass: Playlist [
    | title |
    title: aString [ title := aString ]
]
Point subclass: Spot [
    | z |
    z: aNumber [ z := aNumber ]
]
again := [:each | STON fromString: (STON toString: each)].

(STON toString: (1 -> 2) -> 3) displayNl.                   "=> Association{#key:1,#value:2}:3"
({(1 -> 2) -> 3. {(1 -> 2) -> 3} asDictionary. Playlist with: 1. 'a' asCharacterSet complement}
    collect: [:each | (again value: each) = each]) printNl.  "=> #(true true true true)"

"A nil that initialize would replace is written, and a sorted collection may be part of a cycle."
{SortedCollection new. Heap new} do: [:queue | | back |
    Task new rank: 1 in: queue.
    back := again value: (Task new rank: 2 in: queue).
    {back limit. back queue first rank. (back queue at: 2) == back} printNl].
"=> #(nil 1 true)"
"=> #(nil 1 true)"

{
    Heap sortBlock: [:a :b | a > b]. PluggableSet new equalBlock: [:a :b | true].
    Playlist new title: 'Mine'. Spot new z: 1. Processor activeProcess. 'a' asRegex.
    Object newSubclass new. Object >> #yourself
} do: [:each |
    [STON toString: each] on: STONWriterError do: [:e | (e messageText copyUpTo: $;) displayNl]].
"=> STON has no form for a sort block"
"=> STON would lose the variable equalBlock of a PluggableSet"
"=> STON would lose the variable title of a Playlist"
"=> STON would lose the variable z of a Spot"
"=> STON has no form for a process"
"=> STON has no form for a regular expression"
"=> STON cannot name the class AnonymousClass, since that name stands for nothing"
"=> STON has no form for what the VM holds, such as an open file"

"Each text stands alone, whatever its writer has written before."
writer := STON writer.
list := {1}.
{writer stringFor: list. writer stringFor: list} printNl.   "=> #('[1]' '[1]')"
(STONJSON toString: 90071992547409.93s2) displayNl.         "=> 90071992547409.93"

"Nothing of a text is passed over but a byte-order mark."
(STON fromString: (String value: 16rFEFF), '7') printNl.    "=> 7"
#('[1] 2' '1.5s2' '1.0e999' 'ByteArray[''abc'']' 'UUID[''ab'']' 'Bag{1:-1}') do: [:each |
    [STON fromString: each] on: STONReaderError do: [:e | e messageText displayNl]].
"=> Invalid STON after 4 characters: expected the end of the text but found $2"
"=> Invalid STON after 3 characters: expected the end of the text but found $s"
"=> Invalid STON after 7 characters: a number is too large for a Float"
"=> Invalid STON after 16 characters: 'abc' has an odd number of hexadecimal digits"
"=> Invalid STON after 10 characters: a UUID has 32 hexadecimal digits"
"=> Invalid STON after 8 characters: -1 is not a count"
