String extend [
    asRegex [
        "Answer an RxMatcher that has the receiver as its pattern."
        ^RxMatcher forString: self
    ]

    asRegexIgnoringCase [ ^RxMatcher forString: self ignoreCase: true ]

    matchesRegex: pattern [
        "Answer whether the whole of the receiver matches.

         ('2024-02-29' matchesRegex: '\d{4}(-\d\d){2}') >>> true"
        ^pattern asRegex matches: self
    ]

    matchesRegexIgnoringCase: pattern [ ^pattern asRegexIgnoringCase matches: self ]
    prefixMatchesRegex: pattern [ ^pattern asRegex matchesPrefix: self ]
    prefixMatchesRegexIgnoringCase: pattern [ ^pattern asRegexIgnoringCase matchesPrefix: self ]

    allRegexMatches: pattern [
        "('one, two' allRegexMatches: '\w+') asArray >>> #('one' 'two')"
        ^pattern asRegex matchesIn: self
    ]

    allRangesOfRegexMatches: pattern [ ^pattern asRegex matchingRangesIn: self ]
    regex: pattern matchesDo: aBlock [ ^pattern asRegex matchesIn: self do: aBlock ]
    regex: pattern matchesCollect: aBlock [ ^pattern asRegex matchesIn: self collect: aBlock ]

    copyWithRegex: pattern matchesReplacedWith: aString [
        "('a  b   c' copyWithRegex: ' +' matchesReplacedWith: '-') >>> 'a-b-c'"
        ^pattern asRegex copy: self replacingMatchesWith: aString
    ]

    copyWithRegex: pattern matchesTranslatedUsing: aBlock [
        ^pattern asRegex copy: self translatingMatchesUsing: aBlock
    ]
]
