"Daylight saving. In 2023 Berlin's clocks skipped 2:00 to 3:00 on 26 March, and showed it twice on
 29 October."

failure := [:block | (block on: Error do: [:error | error description]) displayNl].

berlin := TimeZone named: 'Europe/Berlin'.
berlin printNl.  "=> a NamedTimeZone(Europe/Berlin)"
summer := '2023-07-01T10:00Z' asDateAndTime inZone: berlin.
{summer. summer timeZoneAbbreviation. summer timeZoneName} printNl.
"=> an Array(2023-07-01T12:00:00+02:00 'CEST' 'Europe/Berlin')"
(summer timeZone = (TimeZone named: 'Europe/Berlin')) printNl.  "=> true"
(summer + 180 days) printNl.  "=> 2023-12-28T11:00:00+01:00"
(summer addDays: 180) printNl.  "=> 2023-12-28T12:00:00+01:00"
(summer addMonths: -5) printNl.  "=> 2023-02-01T12:00:00+01:00"
((summer offset: 2 hours) + 180 days) printNl.  "=> 2023-12-28T12:00:00+02:00"
(summer addMonths: 12 * 1e12) offset printNl.  "=> 0:02:00:00"
(summer addMonths: -12 * 1e12) offset printNl.  "=> 0:00:53:28"

"Whatever is made with no offset is local."
DateAndTime localTimeZone: berlin.
(DateAndTime year: 2023 month: 7 day: 1 hour: 12 minute: 0) printNl.  "=> 2023-07-01T12:00:00+02:00"
(DateAndTime year: 2023 day: 1) printNl.  "=> 2023-01-01T00:00:00+01:00"
(DateAndTime year: 2023 day: 182 hour: 1 minute: 2 second: 3) printNl.
"=> 2023-07-01T01:02:03+02:00"
(DateAndTime fromUnixTime: 1688250600) printNl.  "=> 2023-07-02T00:30:00+02:00"
(DateAndTime fromSeconds: summer asSeconds) printNl.  "=> 2023-07-01T12:00:00+02:00"
summer asUTC asLocal printNl.  "=> 2023-07-01T12:00:00+02:00"
'2023-07-01' asDate start printNl.  "=> 2023-07-01T00:00:00+02:00"
(summer asDate = (Date julianDayNumber: summer julianDayNumber)) printNl.  "=> true"
(DateAndTime readFrom: '2023-07-01 12:00' defaultZone: (TimeZone named: 'Asia/Kathmandu')) printNl.
"=> 2023-07-01T12:00:00+05:45"

"A time that is skipped moves on by the gap, and one that is repeated is the first."
'2023-03-26 02:30' asDateAndTime printNl.  "=> 2023-03-26T03:30:00+02:00"
('2023-03-26 01:59:59' asDateAndTime + 1 second) printNl.  "=> 2023-03-26T03:00:00+02:00"
'2023-10-29 02:30' asDateAndTime printNl.  "=> 2023-10-29T02:30:00+02:00"
('2023-10-29 02:30' asDateAndTime + 1 hour) printNl.  "=> 2023-10-29T02:30:00+01:00"
'2023-10-29 03:00' asDateAndTime printNl.  "=> 2023-10-29T03:00:00+01:00"

"Dates count days, however long each is."
short := '2023-03-26' asDate.
long := '2023-10-29' asDate.
{short next start - short start. long next start - long start} printNl.
"=> an Array(0:23:00:00 1:01:00:00)"
{long - short. long duration. short month duration} printNl.
"=> an Array(217:00:00:00 1:00:00:00 31:00:00:00)"
{long + 1 day. long next previous. short next - 1 day. short addMonths: 1} printNl.
"=> an Array(30 October 2023 29 October 2023 26 March 2023 26 April 2023)"
long end printNl.  "=> 2023-10-29T23:59:59.999999999+01:00"
short start noon printNl.  "=> 2023-03-26T12:00:00+02:00"
(short includes: '2023-03-27 00:30' asDateAndTime) printNl.  "=> false"
{summer asYear start. long next month start} printNl.
"=> an Array(2023-01-01T00:00:00+01:00 2023-10-01T00:00:00+02:00)"
{short month dates size. short asWeek dates size. long asWeek next previous = long asWeek} printNl.
"=> #(31 7 true)"
stored := STON fromString: (STON toString: short).
{stored = short. stored next = short next} printNl.  "=> #(true true)"
((STON fromString: (STON toString: short month)) next = short month next) printNl.  "=> true"
zones := {berlin. TimeZone default. TimeZone offset: 1 hour}.
((STON fromString: (STON toString: zones)) = zones) printNl.  "=> true"
(('2023-03-25 02:30' asDateAndTime to: '2023-03-28' by: 1 day) dateAndTimes collect: #hour) printNl.
"=> #(2 3 2)"

"Sao Paulo skipped a midnight, and Samoa a whole day."
DateAndTime localTimeZone: (TimeZone named: 'America/Sao_Paulo').
late := '2018-11-04' asDate.
{late start. late previous end} printNl.
"=> an Array(2018-11-04T01:00:00-02:00 2018-11-03T23:59:59.999999999-03:00)"
DateAndTime localTimeZone: (TimeZone named: 'Pacific/Apia').
{'2011-12-30' asDate. '2011-12-31' asDate previous previous. '2011-12-29' asDate next next} printNl.
"=> an Array(30 December 2011 29 December 2011 31 December 2011)"
{(STON fromString: (STON toString: late)) = late. (Smalltalk compiler evaluate: late storeString) = late}
    printNl.  "=> #(true true)"

"A name is no path."
failure value: [TimeZone named: 'Europe/Berln'].
"=> DateError: There is no time zone 'Europe/Berln'. Names such as Europe/Berlin come from the package tzdata"
(#('' 'Europe' 'zone.tab' 'leapseconds' '/usr/share/zoneinfo/UTC' '../zoneinfo/UTC' 'Europe//Berlin'
    'file:UTC' 'libc:localtime' nil) , {'UTC' copyWith: (Character value: 0)}
        select: [:each | [TimeZone named: each. true] on: DateError do: [false]]) printNl.  "=> #()"
