StandardOutputStream subclass: StandardErrorStream [
    "Standard error, which takes bytes as they are and text as UTF-8. See Stdio."

    flush [
        <primitive: 'flushStandardError'>
        StandardWriter error drain
    ]

    "Private"

    write: data [
        <primitive: 'writeStandardError'>
        StandardWriter error write: (self check: data)
    ]
]
