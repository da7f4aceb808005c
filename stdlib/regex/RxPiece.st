Object subclass: RxPiece [
    "A part of a pattern in re2's dialect, spelled once for plain text and once for marked text.

     In marked text each character follows a dot, and each place between two has marks that say
     what is on either side. An anchor reads one mark, so `marks` bounds how many anchors of this
     piece can meet at one place.

                        after: edge  word  other  line end
         before: edge           0     1     2      3
                 word           4     5     6      7
                 other          8     9     :      ;
                 line end       <     =     >      ?

     (RxPiece anchor: $<) marked >>> '[19=]'"
    | plain marked marks canBeEmpty canRepeat cost |

    RxPiece class >> anyMarks [ ^'[0-?]*' ]

    RxPiece class >> atom: aString [
        "aString matches one character."
        ^(self new plain: aString marked: '(?:', self anyMarks, '\.', aString, ')')
            marks: 0 canBeEmpty: false; cost: (RxCost ofAtom: aString); beRepeatable
    ]

    RxPiece class >> anchor: aCharacter [
        "A pattern with \< or \> is matched only on marked text."
        | index |
        index := '^$AzbB<>' indexOf: aCharacter.
        ^(self new
            plain: (#('^' '$' '\A' '\z' '\b' '\B' '\b' '\b') at: index)
            marked: (#('[0-3<-?]' '[03478;<?]' '[0-3]' '[048<]' '[19=467]' '[02358:;<>?]' '[19=]'
                '[467]') at: index)) marks: 1 canBeEmpty: true
    ]

    RxPiece class >> flags: aString [
        ^(self new plain: '(?', aString, ')' marked: '(?', aString, ')') marks: 0 canBeEmpty: true
    ]

    RxPiece class >> allOf: pieces [
        ^(self join: pieces with: '')
            marks: (pieces inject: 0 into: [:sum :each | sum + each marks])
            canBeEmpty: (pieces allSatisfy: #canBeEmpty)
    ]

    RxPiece class >> oneOf: pieces [
        ^(self join: pieces with: '|')
            marks: (pieces collect: #marks) max
            canBeEmpty: (pieces anySatisfy: #canBeEmpty)
    ]

    RxPiece class >> join: pieces with: aString [
        ^self new
            plain: (aString join: (pieces collect: #plain))
            marked: (aString join: (pieces collect: #marked));
            cost: (pieces inject: RxCost none into: [:sum :each | sum + each cost])
    ]

    "Accessing"

    plain [ ^plain ]
    marked [ ^marked ]
    marks [ ^marks ]
    canBeEmpty [ ^canBeEmpty ]
    cost [ ^cost ifNil: [RxCost least] ]
    canRepeat [ ^canRepeat == true ]

    "Making others"

    inGroupOpenedBy: aString [
        ^(self class new plain: aString, plain, ')' marked: aString, marked, ')')
            marks: marks canBeEmpty: canBeEmpty; cost: self cost + RxCost least; beRepeatable
    ]

    repeatedBy: operator atLeast: least atMost: most [
        "The end of one round meets the start of the next. Only empty rounds bring more together."
        | rounds |
        rounds := canBeEmpty ifTrue: [least max: 2] ifFalse: [2].
        most = 1 ifTrue: [rounds := 1].
        ^(self class new plain: plain, operator marked: marked, operator)
            marks: marks * rounds canBeEmpty: (canBeEmpty or: [least = 0]);
            cost: (self cost repeated: ((most ifNil: [least]) max: 1) canBeEmpty: canBeEmpty)
    ]

    "Private"

    plain: plainText marked: markedText [
        plain := plainText.
        marked := markedText
    ]

    marks: anInteger canBeEmpty: aBoolean [
        marks := anInteger.
        canBeEmpty := aBoolean
    ]

    cost: anRxCost [ cost := anRxCost ]
    beRepeatable [ canRepeat := true ]
]
