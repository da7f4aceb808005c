"Idioms from published Pharo code."

"Any object may stand for the block that answers it, and a Character is no exception."
('abc' at: 9 ifAbsent: $?) printNl.  "=> $?"
(Dictionary new at: 1 ifAbsentPut: $?) printNl.  "=> $?"

('abcde' groupsOf: 2 atATimeCollect: [:group | group]) printNl.  "=> #(#($a $b) #($c $d) #($e))"
(#(1 2) groupsOf: 1 atATimeCollect: [:group | group]) printNl.  "=> #(#(1) #(2))"
(#(9 - 4 + 2) reduceRight: [:a :operator :b | a perform: operator with: b]) printNl.  "=> 3"
(#(7) reduceRight: #-) printNl.  "=> 7"
(String streamContents: [:out | 'ab' allPairsDo: [:a :b | out << a << b << $.]]) displayNl.
"=> aa.ab.ba.bb."
#('a' 2) asStringWithCr lines printNl.  "=> #('a' '2')"

{#b -> 1. #a -> 2} asOrderedDictionary orderedKeys printNl.  "=> #(#b #a)"
{#b -> 1} asOrderedIdentityDictionary dictionary class printNl.  "=> IdentityDictionary"

'-1 ''a'' $) nil' parseLiterals printNl.  "=> #(-1 'a' $) nil)"
'' parseLiterals printNl.  "=> #()"
(['1) size printNl. #(' parseLiterals] on: CodeError do: [:error | #refused]) printNl.  "=> #refused"

runs := 0.
result := [runs := runs + 1] benchFor: 0 seconds.
{runs. result iterations} printNl.  "=> #(1 1)"
(BenchmarkResult iterations: 3000 elapsedTime: 2 seconds) printNl.
"=> 3,000 iterations in 2 seconds. 1500.000 per second"
(BenchmarkResult iterations: 4 elapsedTime: 2 seconds) period asMilliSeconds printNl.  "=> 500"
