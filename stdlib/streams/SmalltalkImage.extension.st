SmalltalkImage extend [
    "The standard streams, for text"

    stdin [ ^Stdio stdinText ]
    stdout [ ^Stdio stdout ]
    stderr [ ^Stdio stderr ]

    "The host, as code for binary formats asks about it"

    endianness [ ^#little ]
    isLittleEndian [ ^true ]
    isBigEndian [ ^false ]
    wordSize [ ^8 ]
]
