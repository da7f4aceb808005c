"Dates, and the spans that hold them."

failure := [:block | (block on: Error do: [:error | error description]) displayNl].

date := Date year: 2024 month: 2 day: 29.
date printNl.  "=> 29 February 2024"
{date dayOfWeekName. date dayOfYear. date daysLeftInYear. date monthIndex} printNl.
"=> #(#Thursday 60 306 2)"
{date yyyymmdd. date mmddyyyy. date ddmmyyyy} printNl.  "=> #('2024-02-29' '2/29/2024' '29/2/2024')"
date next printNl.  "=> 1 March 2024"
(date + 1 week) printNl.  "=> 7 March 2024"
(date + 1 hour) class printNl.  "=> Timespan"
(date addMonths: -12) printNl.  "=> 28 February 2023"
(date subtractDate: '1970-01-01' asDate) printNl.  "=> 19782"
(#(1900 2000 2023 2024) collect: [:each | Year isLeapYear: each]) printNl.
"=> #(false true false true)"
(Date year: -44 month: #March day: 15) yyyymmdd printNl.  "=> '-0044-03-15'"

#('2024-02-29' '29 February 2024' 'Feb 29, 2024' '2/29/24' '29.2.2024' '29FEB24')
    do: [:each | each asDate = date ifFalse: [each printNl]].
((Date readFrom: 'y24/2/29' pattern: '\yyy/m/d') = date) printNl.  "=> true"
failure value: [Date year: 2023 month: 2 day: 29].
"=> DateError: There is no day 29 in February 2023"
failure value: ['2024-13-01' asDate].  "=> DateError: There is no month 13"
failure value: ['1 Smarch 2024' asDate].  "=> DateError: There is no month 'Smarch'"
failure value: ['2024-01' asDate].
"=> DateError: Expected a day, month or year at position 8, but found the end"
failure value: [Date readFrom: '1/2/24' pattern: 'dd/m/y'].
"=> DateError: Expected 2 digits of a day at position 2, but found '/'"

date month printNl.  "=> February 2024"
date month next dates size printNl.  "=> 31"
date month previous previous printNl.  "=> December 2023"
date asYear next printNl.  "=> a Year (2025)"
{date asYear months size. date month weeks size. date month workDates size} printNl.
"=> #(12 5 21)"
date asWeek asDate printNl.  "=> 25 February 2024"
(Date year: 2020 week: 53 day: 5) printNl.  "=> 1 January 2021"
{date month includes: date. date includes: date month. date includes: date next start} printNl.
"=> #(true false false)"
(date month intersection: date asWeek) duration days printNl.  "=> 5"
(date union: date next) duration days printNl.  "=> 2"
(date intersection: date next) printNl.  "=> nil"
