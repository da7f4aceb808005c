"Local times agree with GNU date in ten zones, both by name and as the host's zone. The moments
 are seeded random ones, and those round every change in some years."
"no stress: thousands of cases"

random := Random seed: 1916.
form := '+%Y-%m-%dT%H:%M:%S%:z %Z'.
inZone := [:name :command :lines |
    ((Program command: command) environmentAt: 'TZ' put: name; input: (String lf join: lines); output)
        lines].

"Answers the first second of each new offset."
changesIn := [:zone :year |
    | offsetAt first |
    offsetAt := [:second | zone offsetAt: DateAndTime unixEpoch + second seconds].
    first := (DateAndTime year: year month: 1 day: 1 offset: 0) asUnixTime.
    ((first to: first + (52 * 604800) by: 604800)
        reject: [:week | (offsetAt value: week) = (offsetAt value: week + 604800)])
        collect: [:week |
            | low high |
            low := week.
            high := week + 604800.
            [high - low > 1] whileTrue: [
                | middle |
                middle := low + high // 2.
                (offsetAt value: middle) = (offsetAt value: low)
                    ifTrue: [low := middle]
                    ifFalse: [high := middle]].
            high]].

"A time of day that is repeated may read back as the first, and then only the text is the same."
describe := '[:moment |
    | text back |
    text := moment printString.
    back := DateAndTime readFrom: (text first: 19) defaultZone: moment timeZone.
    (back <= moment and: [(back printString first: 19) = (text first: 19)])
        ifTrue: [text , '' '' , moment timeZoneAbbreviation]
        ifFalse: [back printString]]'.

changeCounts := OrderedCollection new.
disagreements := OrderedCollection new.
#('Europe/Berlin' 'Europe/Dublin' 'America/New_York' 'America/Sao_Paulo' 'America/St_Johns'
    'Africa/Casablanca' 'Asia/Tehran' 'Australia/Lord_Howe' 'Pacific/Chatham' 'Pacific/Apia')
    do: [:name |
        | zone changes seconds expected byName asHost |
        zone := TimeZone named: name.
        changes := #(1996 2011 2018) flatCollect: [:year | changesIn value: zone value: year].
        seconds := ((changes , (changesIn value: zone value: 2100)) flatCollect: [:each |
            #(-3601 -1800 -1 0 1799 3599 3600) + each])
                , ((1 to: 40) collect: [:each | random nextIntegerBetween: 0 and: 5e9]).
        expected := inZone value: name value: {'date'. '-f'. '-'. form}
            value: (seconds collect: [:each | '@' , each printString]).
        byName := (seconds collect: [:each | (DateAndTime fromUnixTime: each) inZone: zone])
            collect: (Smalltalk compiler evaluate: describe).
        asHost := inZone value: name value: {'/proc/self/exe'. 'eval'. seconds printString
            , ' do: [:each | (' , describe , ' value: (DateAndTime fromUnixTime: each)) displayNl]'
            , '. Smalltalk exit: 0'} value: #().
        changeCounts add: changes size.
        {byName. asHost} do: [:texts |
            texts with: expected do: [:ours :theirs |
                ours = theirs ifFalse: [disagreements add: {name. ours. theirs}]]]].
changeCounts asArray printNl.  "=> #(6 6 6 6 6 5 6 6 6 5)"
disagreements asArray printNl.  "=> #()"
