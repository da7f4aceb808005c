"Text is read whole and in one way, or else it is refused."

failure := [:block | (block on: Error do: [:error | error description]) displayNl].
accepted := [:texts :reader |
    (texts select: [:each | [reader value: each. true] on: DateError, TimeError do: [false]])
        printNl].

{'03.02.2024' asDate. '13.02.2024' asDate} printNl.  "=> an Array(3 February 2024 13 February 2024)"
(#('3. 2. 24' '2/3/2024' '2024/2/3' '20240203' '2024-034' '2024034' '2024-W05-6' '2024W056'
    '3-feb-24' 'Feb. 3, 2024' '2024 Feb 3' ' 2024-02-03 ')
        reject: [:each | each asDate = (Date year: 2024 month: 2 day: 3)]) printNl.  "=> #()"
{'13-02-2024' asDate. '02-13-2024' asDate. '82-04-15' asDate. '3 3 2024' asDate} printNl.
"=> an Array(13 February 2024 13 February 2024 15 April 1982 3 March 2024)"
failure value: ['03-02-2024' asDate].
"=> DateError: '03-02-2024' is ambiguous: it could be 3 February 2024 or 2 March 2024. Say which order it has with Date readFrom:pattern:"
failure value: ['13/02/2024' asDate].
"=> DateError: '13/02/2024' has no month 13, and with slashes the month comes first. Say which order it has with Date readFrom:pattern:"
failure value: ['3 Ju 2024' asDate].  "=> DateError: 'Ju' could be June or July"
accepted value: #('2024-03-05junk' '2024-03-05T10:00' '2024-03-05 6' '2024--03-05' '2024-03/05'
    '2024-03-005' '02.13.2024' '32.01.24' '24-04-15' '1/2/3' '20241301' '2023-366' '2024-W53-1'
    '2024-W05-8' '2024-W05' '2024-03' '') value: #asDate.  "=> #()"

(Date readFrom: '03 Feb 2024' pattern: 'dd mmm yyyy') printNl.  "=> 3 February 2024"
(Date readFrom: 'february 3, 0024' pattern: 'mmmm d, y') printNl.  "=> 3 February 0024"
failure value: [Date readFrom: '03.02.2024 11' pattern: 'dd.mm.yyyy mm'].
"=> DateError: A date pattern needs a d, an m and a y, each in one place"

(#('20240305T101500Z' '20240305T1115+0100' '2024-03-05t10:15:00z' '2024-03-05 11:15 +01'
    '2024-03-05T10:15:00,0Z' '2024-065T10:15Z' '5.3.2024 10:15 a.m. Z')
        reject: [:each | each asDateAndTime asUnixTime = 1709633700]) printNl.  "=> #()"
accepted value: #('2024-03-05T10:00:00+99:99' '2024-03-05T10:00:00+01:75' '2024-03-05T10:00+24:00'
    '2024-03-05T' '2024-03-05T10:00 CET' '2024-03-05T10:00Z1' '2024-03 10:00' '2024-03-0510:00')
    value: #asDateAndTime.  "=> #()"
accepted value: #('13:30 am' '0:30 pm' '22:15+02:00' '22:15Z' '3:00 parrots' '10:005' '123' '10:00:')
    value: #asTime.  "=> #()"
accepted value: #('1:02:03:04:05' '1:02:03:04 days' '1:02:03:04.' '--1:02:03:04')
    value: #asDuration.  "=> #()"
accepted value: #('July 1998 or so') value: [:text | Month readFrom: text].  "=> #()"

"A stream keeps what follows."
stream := '2024-03-05,3:00 parrots' readStream.
{Date readFrom: stream. stream next. Time readFrom: stream. stream upToEnd} printNl.
"=> an Array(5 March 2024 $, 3:00 am 'parrots')"

"Parts are checked as text is."
accepted value: {
    [DateAndTime year: 2024 month: 3 day: 5 hour: 25 minute: 0].
    [DateAndTime year: 2024 month: 3 day: 5 hour: 1 minute: -1].
    [DateAndTime year: 2024 month: 3 day: 5 offset: 30 hours].
    [DateAndTime epoch offset: 0.5 seconds]. [TimeZone offset: -1 day].
    [DateAndTime year: 2023 day: 366]. [Date year: 2023 day: 0]. [Date today addMonths: 0.5].
    [Week year: 2023 week: 53]. [Date year: 2023 week: 1 day: 8]} value: #value.  "=> #()"
