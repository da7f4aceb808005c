BlockClosure extend [
    valueSupplyingAnswer: answer [
        "It is an answer for any question, or a question and its answer."
        ^self valueSupplyingAnswers: {(answer isCollection and: [answer isString not]) ifTrue: [answer] ifFalse: [{'*'. answer}]}
    ]

    valueSupplyingAnswers: pairs [
        "A question is matched by a part of its text, a pattern with *, or a regular expression."
        ^self on: ProvideAnswerNotification do: [:question | | text |
            text := question messageText.
            pairs
                detect: [:each |
                    (text includesSubstring: each first caseSensitive: false) or: [
                        (each first match: text) or: [[text matchesRegex: each first] on: RegexError do: [false]]]]
                ifFound: [:each | question resume: each second]
                ifNone: [question pass]]
    ]

    valueSuppressingMessages: texts [ ^self valueSupplyingAnswers: (texts collect: [:each | {each. true}]) ]
    valueSuppressingAllMessages [ ^self valueSuppressingMessages: #('*') ]

    asContext [ ^PreparedCall of: self ]
]
