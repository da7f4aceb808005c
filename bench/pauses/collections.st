"Long arrays, large tables, and classes with many methods."

slots := Pauses scaled: 50000000.
array := [Array new: slots].
bytes := [ByteArray new: slots * 4].
names := [:count | (1 to: (Pauses scaled: count)) collect: [:each | each printString]].

Pauses row: 'Making 50 million slots' measure: array.
Pauses row: 'Copying 50 million slots' prepare: array measure: [:all | all copy].
Pauses row: 'Filling 50 million slots with a new object'
    prepare: array
    measure: [:all | all atAllPut: Object new. 1 to: 100000 do: [:each | each @ each]].
Pauses row: 'Moving 50 million slots up by one'
    prepare: array
    measure: [:all | all replaceFrom: 2 to: all size with: all startingAt: 1].
Pauses row: 'Copying, comparing and hashing 200 MB'
    prepare: bytes
    measure: [:all | all copy = all. all hash].
Pauses row: 'A String of 200 MB as a key'
    prepare: [String new: slots * 4 withAll: $a]
    measure: [:text | (Set with: text) includes: text].
Pauses row: 'Sorting a million numbers'
    prepare: [(1 to: (Pauses scaled: 1000000)) asArray shuffled]
    measure: [:all | all sort].
Pauses row: 'An OrderedCollection grows to 20 million'
    measure: [(1 to: (Pauses scaled: 20000000)) inject: OrderedCollection new into: [:all :each |
        all addLast: each; yourself]].

Pauses row: 'A Dictionary grows to 3 million keys' measure: [ | table |
    table := Dictionary new.
    1 to: (Pauses scaled: 3000000) do: [:each | table at: each printString put: each]].
Pauses row: 'A Set grows to a million Points' measure: [ | set |
    set := Set new.
    1 to: (Pauses scaled: 1000000) do: [:each | set add: each @ 1]].
Pauses row: 'Rehashing and copying a million keys'
    prepare: [(names value: 1000000) asSet]
    measure: [:set | set rehash; copy].
Pauses row: 'An Announcer with 500,000 subscribers'
    prepare: [names value: 500000]
    measure: [:all | | announcer |
        announcer := Announcer new.
        all do: [:each | announcer when: Announcement send: #yourself to: each].
        announcer announce: Announcement.
        all do: [:each | announcer unsubscribe: each]].

Pauses row: 'Listing every class and method'
    measure: [Smalltalk globals keys. Object withAllSubclasses do: [:each | each selectors]].
Pauses row: 'Listing 10,000 methods of one class'
    prepare: [ | class |
        class := Object newAnonymousSubclass.
        (names value: 10000) do: [:each | class compile: 'm' , each , ' ^1'].
        class]
    measure: [:class | class selectors].
Pauses row: 'Compiling and reading a method of 1 MB'
    prepare: [String streamContents: [:out |
        out nextPutAll: 'run: x'; lf.
        (names value: 20000) do: [:each |
            out nextPutAll: '"A comment." x > ' , each , ' ifTrue: [x foo: ' , each , '].'; lf]]]
    measure: [:source | | class |
        class := Object newAnonymousSubclass.
        (class >> (class compile: source)) sourceCode; comment; messages].
Pauses row: 'Reshaping a class with no instances'
    prepare: [(1 to: (Pauses scaled: 5000000)) collect: [:each | each @ each]]
    measure: [:all |
        (Object newAnonymousSubclass addInstVarNamed: 'more'; yourself) allInstances.
        (Float new: 2) at: 1 put: 0; at: 2 put: 0.
        all size]
