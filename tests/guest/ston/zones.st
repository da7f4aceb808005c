"Moments and days keep their zones."

berlin := TimeZone named: 'Europe/Berlin'.
noon := '2023-07-01T10:00Z' asDateAndTime inZone: berlin.
(STON toString: noon) displayNl.  "=> DateAndTime['2023-07-01T12:00:00+02:00[Europe/Berlin]']"
throughSton := [:value | STON fromString: (STON toString: value)].
throughSource := [:value | Smalltalk compiler evaluate: value storeString].
{throughSton. throughSource} do: [:through |
    {(through value: noon) addMonths: 6. ((through value: noon asDate) addMonths: 6) start}
        printNl].
"=> an Array(2024-01-01T12:00:00+01:00 2024-01-01T00:00:00+01:00)"
"=> an Array(2024-01-01T12:00:00+01:00 2024-01-01T00:00:00+01:00)"
((throughSton value: noon asYear) asDate addMonths: 6) start printNl.
"=> 2023-07-01T00:00:00+02:00"

"A local day that was stored with the other season's offset is still that day."
DateAndTime localTimeZone: berlin.
((STON fromString: '[Date[''2023-07-01+01:00''],Date[''2023-01-01+02:00'']]')
    = {'2023-07-01' asDate. '2023-01-01' asDate}) printNl.  "=> true"
days := #(1 2 9) collect: [:count | '2023-07-01' asDate translateTo: count hours].
((throughSton value: days) = days) printNl.  "=> true"

"So is a month, a week or a year."
((STON fromString: 'Month{#start:DateAndTime[''2023-07-01T00:00:00+01:00''],
    #duration:Duration{#nanos:0,#seconds:2678400}}') = '2023-07-01' asDate month) printNl.
"=> true"
spans := days flatCollect: [:each | {each asMonth. each asWeek. each asYear}].
((throughSton value: spans) = spans) printNl.  "=> true"
