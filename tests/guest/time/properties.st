"Laws of the calendar, tried on seeded random moments. Each prints its counterexamples."
"no stress: thousands of cases"

random := Random seed: 1582.
aDuration := [(random nextIntegerBetween: -1e20 and: 1e20) nanoSeconds].
aMoment := [
    DateAndTime unixEpoch + aDuration value
        offset: (random nextIntegerBetween: -48 and: 56) * 15 minutes].
check := [:law |
    (((1 to: 500) collect: [:each | {aMoment value. aDuration value}])
        reject: [:pair | law valueWithArguments: pair]) printNl].

check value: [:moment :length | moment + length - moment = length].  "=> #()"
check value: [:moment :length | moment + length < moment = length negative].  "=> #()"
check value: [:moment :length | moment printString asDateAndTime = moment].  "=> #()"
check value: [:moment :length | length printString asDuration = length].  "=> #()"
check value: [:moment :length | moment asTime printString asTime = moment asTime].  "=> #()"
check value: [:moment :length | (Smalltalk compiler evaluate: moment asDate storeString) = moment asDate].
"=> #()"
check value: [:moment :length | moment midnight + moment asTime = moment].  "=> #()"
check value: [:moment :length | moment asWeek includes: moment].  "=> #()"
check value: [:moment :length | moment asMonth next previous = moment asMonth].  "=> #()"
check value: [:moment :length | moment asYear end dayOfYear = moment daysInYear].  "=> #()"

"Dates from before the year 1 to after 9999 read back, in a zone whose clocks change."
DateAndTime localTimeZone: (TimeZone named: 'America/Havana').
check value: [:moment :length |
    | local date |
    local := (moment + (length * 2)) asLocal.
    date := local asDate.
    (local printString asDateAndTime = local and: [date includes: local])
        and: [(STON fromString: (STON toString: {local. date})) = {local. date}
        and: [(Month readFrom: date month printString) = date month
        and: [{date printString. date yyyymmdd. date mmddyyyy. date printFormat: #(1 2 3 $. 1 1)}
            allSatisfy: [:text | text asDate = date]]]]].  "=> #()"

"The calendar repeats after 400 years, so this tries the first and last day of every kind of year."
((1601 to: 2000) reject: [:year |
    | first |
    first := Date year: year month: 1 day: 1.
    first dayOfYear = 1 and: [first year = year and: [first previous dayOfMonth = 31]]]) printNl.
"=> #()"
