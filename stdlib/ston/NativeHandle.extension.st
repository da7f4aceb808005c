NativeHandle extend [
    stonOn: writer [ writer error: 'STON has no form for what the VM holds, such as an open file' ]
]
