Object subclass: Celsius [
    asJsonValue [ ^{#celsius -> 21} asDictionary ]
]

(Json print: {nil. true. #symbol. $c. 1/4. 1.5e-7. 2 raisedTo: 70}) displayNl.
"=> [null,true,""symbol"",""c"",0.25,1.5e-7,1180591620717411303424]"
(Json print: '"é\', String lf, (Character value: 1) asString) displayNl.  "=> ""\""é\\\n\u0001"""
(Json print: {1 to: 2. OrderedCollection new. Celsius new}) displayNl.
"=> [[1,2],[],{""celsius"":21}]"
(Json print: {7 -> 'x'} asDictionary) displayNl.                          "=> {""7"":""x""}"

(Json prettyPrint: (OrderedDictionary new at: #z put: #(1 #()); at: #a put: Dictionary new; yourself))
    displayNl.
"=> {"
"=>   ""z"": ["
"=>     1,"
"=>     []"
"=>   ],"
"=>   ""a"": {}"
"=> }"

{Float nan. Float infinity. 3 @ 4. {nil -> 1} asDictionary} do: [:each |
    [Json print: each] on: JsonError do: [:error | error messageText displayNl]].
"=> JSON has no form for Float nan"
"=> JSON has no form for Float infinity"
"=> JSON has no form for an instance of Point; give the class an asJsonValue method"
"=> A JSON key must be a String or an Integer, not nil"

shared := #(1).
(Json print: {shared. shared}) displayNl.                                 "=> [[1],[1]]"

"Decimals keep their digits."
(Json print: 90071992547409.93s2) printNl.                                "=> '90071992547409.93'"
(Json print: {0.10s2. -0.25s2 / 2. 5s0. 1/125. 10s2 / 3. (10 raisedTo: 20) / 3s2}) displayNl.
"=> [0.10,-0.125,5,0.008,3.3333333333333335,33333333333333333333.33]"
(Json parseExactly: '[90071992547409.93, -1.50, 2e2, 25e-3, 7]') printNl.
"=> #(90071992547409.93s2 -1.50s2 200s0 0.025s3 7)"

"A collection may say what stands for it."
OrderedCollection subclass: Route [
    asJsonValue [ ^'/' join: self ]
]
(Json print: {UUID fromString: '00000000-0000-4000-8000-0000000000ff'. Route withAll: #(1 2)})
    displayNl.
"=> [""00000000-0000-4000-8000-0000000000ff"",""1/2""]"

"What would not come back is refused."
{
    {1 -> 2. '1' -> 3} asOrderedDictionary.
    OrderedIdentityDictionary new at: #a put: 1; at: 'a' put: 2; yourself.
    String with: (Character value: 16rD834) with: (Character value: 16rDD1E)
} do: [:each | [Json print: each] on: JsonError do: [:error | error messageText displayNl]].
"=> The keys 1 and '1' would be one key in JSON"
"=> The keys #a and 'a' would be one key in JSON"
"=> JSON would join two surrogates of a string into one character"
({{$a -> 2. 'a' -> 3} asDictionary. 1 / (3 raisedTo: 700)} collect: [:each |
    [Json print: each] on: JsonError do: [:error | #refused]]) printNl.   "=> #(#refused #refused)"
