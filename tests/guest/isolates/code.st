"Every isolate has the main one's classes, and starts with copies of their variables."

Object subclass: Greeter [
    | name |
    Greeting := 'Hello'.
    Door := nil.
    Greeter class >> greeting: aString [ Greeting := aString ]
    Greeter class >> door [ ^Door ]
    Greeter class >> door: aSocket [ Door := aSocket ]
    name: aString [ name := aString ]
    greet [ ^Greeting , ', ' , name ]
]
Integer extend [ doubled [ ^self * 2 ] ]

Greeter greeting: 'Hi'; door: (ServerSocket listenOn: 0).
isolates := {Isolate start. Isolate start}.
inEach := [:block | isolates collect: [:each | (each promise: block) value]].
(inEach value: [(Greeter new name: 'Ann') greet -> 4 doubled]) printNl.  "=> {'Hi, Ann'->8. 'Hi, Ann'->8}"
(inEach value: [[Greeter door port] on: CopyError do: [:error | error messageText]]) first displayNl.
"=> The variable Door of Greeter needs a value of this isolate's own. A ServerSocket cannot be copied to another isolate"

"From then on each has its own."
(isolates first promise: [Greeter greeting: 'Yo']) value.
greeters := isolates collect: [:each |
    each spawn: [| own | own := Greeter new name: 'Bo'. [Process receive reply: own greet] repeat]].
greetings := [greeters collect: [:each | each call: nil]].
greetings value printNl.  "=> #('Yo, Bo' 'Hi, Bo')"

"A load reaches them all, and reshapes what they hold. One that fails reaches none."
file := FileReference newTempFilePrefix: 'greeter' suffix: '.st'.
load := [:source | file contents: source. Smalltalk load: file].
[load value: 'Greeter extend [ | mark | greet [ ^Greeting , '' '' , name , (mark ifNil: [''!'']) ] ]'.
 greetings value printNl.  "=> #('Yo Bo!' 'Hi Bo!')"
 [load value: 'Greeter extend [ greet [ ^#broken ] ] 1 / 0'] on: ZeroDivide do: [nil].
 greetings value printNl.  "=> #('Yo Bo!' 'Hi Bo!')"

 file contents: 'Greeter extend [ greet [ ^#asked ] ]'.
 (isolates last promise: [Smalltalk load: file fullName. nil]) value.
 (greetings value copyWith: Greeter new greet) printNl]  "=> #(#asked #asked #asked)"
    ensure: [file ensureDelete].
