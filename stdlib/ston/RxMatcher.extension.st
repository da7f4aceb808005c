RxMatcher extend [
    stonOn: writer [ writer error: 'STON has no form for a regular expression; write its pattern' ]
]
