"A DateAndTime is compared in UTC and read at its offset."

failure := [:block | (block on: Error do: [:error | error description]) displayNl].

moment := '2024-12-31T23:30:15.25-05:00' asDateAndTime.
moment printNl.  "=> 2024-12-31T23:30:15.25-05:00"
moment asUTC printNl.  "=> 2025-01-01T04:30:15.25+00:00"
moment translateToUTC printNl.  "=> 2024-12-31T23:30:15.25+00:00"
{moment = moment asUTC. moment hash = moment asUTC hash. moment < moment translateToUTC} printNl.
"=> #(true true false)"
{moment year. moment month. moment dayOfMonth. moment hour. moment minute} printNl.
"=> #(2024 12 31 23 30)"
moment midnight printNl.  "=> 2024-12-31T00:00:00-05:00"
moment rounded printNl.  "=> 2024-12-31T23:30:15-05:00"
(moment - moment noon) printNl.  "=> 0:11:30:15.25"
moment asUnixTime printNl.  "=> 1735705815"
(DateAndTime unixEpoch - 1 nanoSecond) printNl.  "=> 1969-12-31T23:59:59.999999999+00:00"
(DateAndTime unixEpoch - 1 nanoSecond) asUnixTime printNl.  "=> -1"
('2011-04-25T00:00:00Z' asDateAndTime + 1e9 seconds) printNl.  "=> 2043-01-01T01:46:40+00:00"
dateInUTC := moment translateToUTC asDate.
{moment asDate = dateInUTC. moment asDate equals: dateInUTC} printNl.  "=> #(false true)"

DateAndTime localTimeZone: (TimeZone offset: 5.5 hours).
(DateAndTime fromUnixTime: 0) printNl.  "=> 1970-01-01T05:30:00+05:30"
'2024-01-02 3:04 pm' asDateAndTime printNl.  "=> 2024-01-02T15:04:00+05:30"
'2024-01-02T03:04+0100' asDateAndTime printNl.  "=> 2024-01-02T03:04:00+01:00"
'2024-01-02Z' asDateAndTime printNl.  "=> 2024-01-02T00:00:00+00:00"
failure value: ['2024-01-02T25:00' asDateAndTime].
"=> TimeError: The hour must be from 0 to 23, not 25"
failure value: ['2024-01-02T03:04+1' asDateAndTime].
"=> TimeError: Expected 2 digits of an offset at position 19, but found the end"

hours := OrderedCollection new.
moment midnight to: moment by: 10 hours do: [:each | hours add: each hour].
hours printNl.  "=> an OrderedCollection(0 10 20)"
