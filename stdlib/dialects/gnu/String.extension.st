String extend [
    subStrings [ ^self substrings ]
    subStrings: separators [ ^self substrings: separators asString ]
    tokenize: pattern [ ^(pattern asRegex split: self) asArray ]

    bindWith: one [ ^self bindWithArguments: {one} ]
    bindWith: one with: two [ ^self bindWithArguments: {one. two} ]
    bindWith: one with: two with: three [ ^self bindWithArguments: {one. two. three} ]
    bindWith: one with: two with: three with: four [ ^self bindWithArguments: {one. two. three. four} ]
    % values [ ^self bindWithArguments: values ]

    bindWithArguments: values [
        "('%2, %1 and 5%%' bindWithArguments: #('tea' 7)) >>> '7, tea and 5%'"
        ^'%[1-9%]' asRegex copy: self translatingMatchesUsing: [:mark |
            mark last == $% ifTrue: ['%'] ifFalse: [(values at: mark last digitValue) asString]]
    ]

    asFile [ ^self asFileReference ]
    replacingRegex: pattern with: text [ ^(pattern asRegex matchingRangesIn: self) ifEmpty: [self] ifNotEmpty: [:all | self copyReplaceFrom: all first first to: all first last with: text] ]
    replacingAllRegex: pattern with: text [ ^self copyWithRegex: pattern matchesReplacedWith: text ]
    onOccurrencesOfRegex: pattern do: aBlock [ self regex: pattern matchesDo: aBlock ]
]
