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
