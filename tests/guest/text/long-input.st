"Long patterns and long runs of combining marks, beside plain definitions of the answers."

random := Random seed: 2.
text := (1 to: 600) collect: [:each | (random nextInteger: 25) = 1 ifTrue: [$a] ifFalse: [$λ]] as: String.
(#(32 33 40 257 600) allSatisfy: [:size |
    {text first: size. text last: size. (text last: size - 1) , 'x'. String new: size withAll: $λ}
        allSatisfy: [:part | | all |
            all := (1 to: 600) select: [:index | text includesSubstring: part at: index].
            #(0 2 300 700) allSatisfy: [:start | | rest |
                rest := (all select: [:each | each >= start]) ifEmpty: [#(0)].
                (text findString: part startingAt: start) = rest first
                    and: [(text findLastOccurrenceOfString: part startingAt: start) = rest last]]]])
    printNl.  "=> true"
('λ' , (String new: 50 withAll: $a) , 'b' findString: (String new: 40 withAll: $a) , 'b') printNl.
"=> 12"

"Marks below come before marks above, and those of one class keep their order."
of := [:codePoints | codePoints collect: [:each | Character value: each] as: String].
repeated := [:codePoints | '' join: (Array new: 2000 withAll: (of value: codePoints))].
marks := repeated value: #(16r301 16r323 16r300).
sorted := (repeated value: #(16r323)) , (repeated value: #(16r301 16r300)).
(('a' , marks , 'x' , marks) asNFD = ('a' , sorted , 'x' , sorted)) printNl.  "=> true"
(('a' , marks) asNFC = ('ạ' , sorted allButFirst)) printNl.  "=> true"
