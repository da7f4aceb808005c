StandardOutputStream subclass: StandardErrorStream [
    "Standard error, which takes bytes as they are and text as UTF-8. See Stdio."

    write: data [
        <primitive: 'writeStandardError'>
        ^self errorCannotWrite: data
    ]
]
