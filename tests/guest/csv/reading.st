"In these texts, ~ is a line feed, ^ a return, > a tab and ` a double quote."
spell := [:text | text collect: [:each | ('~^>`' indexOf: each) in: [:index |
    index = 0 ifTrue: [each] ifFalse: [(#(10 13 9 34) at: index) asCharacter]]]].
records := [:text | [Json print: (Csv records: (spell value: text))] on: CsvError do: [:error | error messageText]].

"However it was saved, it reads the same."
({'name,price~tea,`1,5`~`a ``b```,2'.
  'name;price^~tea;1,5^~`a ``b```;2^~'.
  'name>price^tea>1,5^a `b`>2'.
  16rFEFF asCharacter asString , 'sep=|~name|price~tea|1,5~a `b`|2'.
  'Prices, 2024;~;~~ name ; price ~tea;1,5~~;~a `b`;2~~'.
  'Prices~name,price,,~tea,`1,5`,,~a `b`,2,,'}
    collect: records) asSet do: [:each | each displayNl].
"=> [{""name"":""tea"",""price"":""1,5""},{""name"":""a \""b\"""",""price"":""2""}]"

#('a,b;c~1,2;3' 'a,b~1,2~3~4,5' 'a,b~1,`2' 'a,b~`1`x,2' 'a,a~1,2' '' 'a~1') do: [:each | (records value: each) displayNl].
"=> The separator could be $, or $;. Say which, with separator: of a CsvReader"
"=> Line 3 has 1 fields, but there are 2 headings"
"=> Line 2 has a quote that is never closed"
"=> Line 2 has text after a closing quote"
"=> Two columns have the heading 'a'"
"=> []"
"=> [{""a"":""1""}]"

"Whatever is written reads back, and no text becomes a formula."
random := Random seed: 3.
letters := spell value: 'a1 ,;|>`~^''=-é'.
((1 to: 40) allSatisfy: [:round | | width rows |
    width := random nextInteger: 3.
    rows := (1 to: 4) collect: [:row | (1 to: width) collect: [:column |
        (2 to: (random nextInteger: 4)) collect: [:each | letters atRandom: random] as: String]].
    (Csv parse: (Csv print: rows)) = rows]) printNl.  "=> true"
(Csv print: {{'=SUM(A1)'. -5. '@x'. nil. 1.50s2. Date year: 2024 month: 2 day: 3}}) trimBoth displayNl.
"=> '=SUM(A1),-5,'@x,,1.50,2024-02-03"

(Csv parse: 'a, b' , String lf , '1, "2, 3"') printNl.  "=> #(#('a' 'b') #('1' '2, 3'))"
(Csv parse: (Csv print: #(('a' ' b')))) printNl.       "=> #(#('a' ' b'))"
([Csv records: 'Who,,What' , String lf , 'first,last,sum'] on: CsvError do: [:error | error messageText]) displayNl.
"=> Column 2 has no heading. If the headings take two rows, read rows"

file := FileReference newTempFilePrefix: 'table' suffix: '.csv'.
file csvWriterDo: [:out | out nextPut: (OrderedDictionary new at: #n put: 1; at: #word put: 'é'; yourself)].
file csvRows printNl.  "=> #(#('n' 'word') #('1' 'é'))"
file binaryContents: #[255 254 110 0 10 0 233 0].
((file readStreamEncoded: 'utf16' do: [:text | (CsvReader on: text) records]) first at: 'n') displayNl.  "=> é"
file delete
