SmalltalkImage extend [
    "The standard streams, for text"

    stdin [ ^Stdio stdinText ]
    stdout [ ^Stdio stdout ]
    stderr [ ^Stdio stderr ]
]
