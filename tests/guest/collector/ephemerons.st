"An ephemeron is mourned once, when nothing but ephemerons refers to its key."

Object subclass: Watch [
    <shape: #ephemeron>
    | key value label |
    Mourned := OrderedCollection new.
    Watch class >> collect [
        Smalltalk garbageCollect.
        ^Mourned sorted asArray in: [:labels | Mourned removeAll. labels]
    ]
    key: aKey value: aValue label: aSymbol [ key := aKey. value := aValue. label := aSymbol ]
    mourn [ key isNil ifFalse: [Mourned add: label]. label == #faulty ifTrue: [1 / 0] ]
]

root := Object new.
watches := [
    | lonely link |
    lonely := Object new.
    link := Object new.
    {Watch new key: link value: nil label: #second.
     Watch new key: root value: link label: #first.
     Watch new key: lonely value: {lonely} label: #cyclic.
     Watch new key: 7 value: nil label: #immediate}] value.

"The value of a live key keeps other keys alive. A value that refers to its own key does not."
Watch collect printNl.  "=> #(#cyclic)"
Watch collect printNl.  "=> #()"
root := nil.
Watch collect printNl.  "=> #(#first #second)"

"One that is itself garbage is not mourned."
[Watch new key: Object new value: nil label: #unreachable. nil] value.
Watch collect printNl.  "=> #()"

"An error in one does not stop the others."
watches := #(faulty sound) collect: [:each | Watch new key: Object new value: nil label: each].
Watch collect printNl.  "=> #(#faulty #sound)"
"stderr: ZeroDivide"
