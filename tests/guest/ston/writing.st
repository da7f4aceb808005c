Object subclass: Account [
    | owner limit |
    Account class >> stonName [ ^#Acct ]
    owner: aString [ owner := aString ]
]
show := [:each | (STON toString: each) displayNl].
try := [:block | block on: STONWriterError do: [:error | error messageText displayNl]].

show value: {1. -2.5. 1/3. 1/4s2. true. nil. #a. #'a b'. #k -> $v}.
"=> [1,-2.5,1/3,1/4s2,true,nil,#a,#'a b',#k:Character['v']]"
show value: 'it''s \ é', String lf, (Character value: 1) asString.  "=> 'it\'s \\ é\n\u0001'"
show value: {Float infinity negated. Point. Point class. #[1 171]}.
"=> [Float[#negativeInfinity],Class[#Point],Metaclass[#Point],ByteArray['01ab']]"
show value: {OrderedCollection with: 1. #(a a) asBag. {1 -> 2} asDictionary. 1 to: 5 by: 2}.
"=> [OrderedCollection[1],Bag{#a:2},{1:2},Interval{#start:1,#stop:5,#step:2}]"
show value: (Account new owner: 'Ada').                             "=> Acct{#owner:'Ada'}"
day := Date year: 2020 month: 2 day: 9.
show value: {day translateToUTC. day translateTo: -2 hours. Time hour: 7 minute: 5 second: 0}.
"=> [Date['2020-02-09Z'],Date['2020-02-09-02:00'],Time['07:05:00']]"

shared := {0}.
show value: {shared. shared}.                                       "=> [[0],@2]"
(STON writer referencePolicy: #ignore; stringFor: {shared. shared}) displayNl.  "=> [[0],[0]]"
(STON writer asciiOnly: true; stringFor: 'é𝄞') displayNl.           "=> '\u00E9\uD834\uDD1E'"

((STON toStringPretty: {#k -> {1 @ 2. #()}} asDictionary) copyReplaceAll: String tab with: '..')
    displayNl.
"=> {"
"=> ..#k : ["
"=> ....Point [ 1, 2 ],"
"=> ....[ ]"
"=> ..]"
"=> }"

(STONJSON toString: {#k -> {nil. #it. 1/2. 'a''b'}} asOrderedDictionary) displayNl.
"=> {""k"":[null,""it"",0.5,""a'b""]}"
try value: [STONJSON toString: 1 @ 2].                "=> JSON has no form for an instance of Point"
try value: [STONJSON toString: {shared. shared}].     "=> An instance of Array occurs twice"
try value: [STONJSON toString: {1 -> 2} asDictionary].  "=> A JSON key must be a String, not 1"
try value: [STON toString: (SortedCollection sortBlock: [:a :b | a > b])].
"=> STON has no form for a sort block"
try value: [STON toString: [1]].                      "=> STON has no form for a block"
