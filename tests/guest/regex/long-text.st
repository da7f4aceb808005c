"A long text is searched a stretch at a time, or by a worker. Both find what the whole has."
"no stress: it searches long texts"

random := Random seed: 7.
pick := [:choices | choices atRandom: random].
piece := nil.
piece := [:depth |
    (depth = 0 or: [(random nextInteger: 3) > 1])
        ifTrue: [(pick value: #('a' 'b' 'é' '.' ' ' '[ab]' '[^b]')) ,
            (pick value: #('' '' '*' '+' '?' '*?' '{2}')) ,
            (pick value: #('' '' '' '' '' '\b' '$' '\>' '^' '\z'))]
        ifFalse: ['(' , (piece value: depth - 1) , (pick value: #('' '|')) ,
            (piece value: depth - 1) , ')' , (pick value: #('' '*' '+' '?'))]].
textOf := [:alphabet |
    '' join: ((1 to: 30) collect: [:each |
        String new: (pick value: #(1 1 1 2 3 120 255 256)) withAll: (pick value: alphabet)])].

stretched := 0.
differing := (1 to: 150) collect: [:round | | source program subject |
    source := (piece value: 2) , (piece value: 2).
    program := RxProgram pattern: (RxParser parse: source) ignoreCase: false.
    program instVarNamed: 'shortTextSize' put: 256.
    subject := program subjectFor:
        (textOf value: (pick value: {'ab ' , String lf. 'abé ' , String cr})).
    subject string size > 256 ifTrue: [stretched := stretched + 1].
    ((0 to: subject string size by: 97) allSatisfy: [:start | #(0 1) allSatisfy: [:anchor |
        (program positionsInLong: subject from: start anchor: anchor)
            = (program positionsIn: subject from: start to: subject string size anchor: anchor)]])
        ifFalse: [source]].
(differing copyWithout: nil) printNl.  "=> #()"
(stretched > 140) printNl.  "=> true"

"Texts of many pieces, in each encoding."
#('ab 12, ' 'éλ 12, ') do: [:unit | | text |
    text := unit repeat: 10000.
    {('\d+' asRegex matchesIn: text) size. ('\<\d' asRegex allMatches: text) last range first.
        ('([^,]+, )*' asRegex matches: text). ('x$' asRegex match: text).
        ('2.*1' asRegex match: text) text size} printNl].
"=> #(10000 69997 true nil 69993)"
"=> #(10000 69997 true nil 69993)"
