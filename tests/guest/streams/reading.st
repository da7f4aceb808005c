"Every kind of reading stream gives the same answers."
{[ :text | text readStream ].
 [ :text | (ReadWriteStream with: text) reset ].
 [ :text | (ZnBufferedReadStream on: text readStream) sizeBuffer: 3 ].
 [ :text | ZnPositionableReadStream on: text readStream ].
 [ :text | ZnCharacterReadStream on: text utf8Encoded readStream ].
 [ :text | ZnCharacterReadStream on: (text encodeWith: #utf16) readStream encoding: #utf16 ].
 [ :text | ZnCharacterReadStream on: ((ZnBufferedReadStream on: text utf8Encoded readStream) sizeBuffer: 2) ]} do: [ :maker |
    | in |
    in := maker value: 'aλ  cd,e-->f<r><l>g<l>hi' expandMacros.
    {in peek. in next: 2. in back. in next. in skipSeparators; peekFor: $x. in peekFor: $c.
     in upTo: $,. in upToAll: '->'. in nextLine. in nextLine. in next: 9. in atEnd. in next.
     in peek. in nextLine. in upToEnd} printNl ].
"=> #($a 'aλ' $λ $λ false true 'd' 'e-' 'f' 'g' 'hi' true nil nil nil '')"
"=> #($a 'aλ' $λ $λ false true 'd' 'e-' 'f' 'g' 'hi' true nil nil nil '')"
"=> #($a 'aλ' $λ $λ false true 'd' 'e-' 'f' 'g' 'hi' true nil nil nil '')"
"=> #($a 'aλ' $λ $λ false true 'd' 'e-' 'f' 'g' 'hi' true nil nil nil '')"
"=> #($a 'aλ' $λ $λ false true 'd' 'e-' 'f' 'g' 'hi' true nil nil nil '')"
"=> #($a 'aλ' $λ $λ false true 'd' 'e-' 'f' 'g' 'hi' true nil nil nil '')"
"=> #($a 'aλ' $λ $λ false true 'd' 'e-' 'f' 'g' 'hi' true nil nil nil '')"

part := ReadStream on: 'ab,cd,ef' from: 4 to: 5.
{part upTo: $,. part atEnd. part position} printNl.  "=> #('cd' true 5)"

in := #(1 nil 3 4) readStream.
{in next: 2. in peekBack. in skipTo: 4. in skipTo: 4} printNl.  "=> #(#(1 nil) nil true false)"
(in reset; skip: 99; position) printNl.  "=> 4"
(in skip: -99; peek: 1) printNl.  "=> #(1)"
([ in position: 5 ] on: Error do: [ :error | error messageText ]) displayNl.
"=> The position of this stream must be from 0 to 4"
([ in back ] on: Error do: [ :error | error messageText ]) displayNl.
"=> Cannot go back from the start of a stream"

in := 'aab:c' readStream.
{in nextMatchAll: 'ab'. in match: 'ab'. in next. in next: 3 into: (String new: 3)} printNl.
"=> #(false true $: 'c')"
((1 to: 5) readStream next; upTo: 4) printNl.  "=> #(2 3)"
(#(1 2 3) asOrderedCollection readStream next: 2) printNl.  "=> an OrderedCollection(1 2)"
in := 'abcb' readStream.
{in positionOfSubCollection: 'cb'. in positionOfSubCollection: 'x'. in position} printNl.  "=> #(3 0 0)"

"A stream of one's own needs only the basics, and may hold any objects."
Stream subclass: Countdown [
    | left |
    initialize [ left := 4 ]
    atEnd [ ^left = 0 ]
    next [ ^left := left - 1 ]
]
in := Countdown new.
{in next: 2. in upToEnd} printNl.  "=> an Array(an OrderedCollection(3 2) an OrderedCollection(1 0))"
