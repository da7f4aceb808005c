Process extend [
    stonOn: writer [ writer error: 'STON has no form for a process' ]
]
