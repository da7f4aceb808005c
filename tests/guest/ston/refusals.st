"Whatever is wrong with the text, it is a STONReaderError."

outcome := [:text | [STON fromString: text. #read] on: Error do: [:error | error class name]].
(#('{#a:1,#a:2}' 'OrderedDictionary{1:1,1:2}' 'Rectangle{#origin:1,#origin:2}' 'Rectangle{#side:1}'
    'Rectangle{1:2}' 'Date[''x'']' 'Time[''x'']' 'DateAndTime[''2020-01-01T00:00Z[Nowhere]'']'
    'URL[''http://a:b/'']' 'URL[''%E9'']' 'WordArray[-1]' 'Integer{}' 'Collection[1]')
        collect: outcome) asSet asArray printNl.  "=> #(#STONReaderError)"
(((STONReader on: '{#a:1,#a:2}' readStream) allowRepeatedKeys; next) at: #a) printNl.  "=> 2"

"A class's own kind of error is left as it is."
Error subclass: Overdrawn [ ]
Object subclass: Account [ fromSton: reader [ Overdrawn signal ] ]
(outcome value: 'Account{}') printNl.  "=> #Overdrawn"
