Object subclass: Stdio [
    "The program's standard streams. As in Pharo they carry bytes, and the two for output also
     take text, as UTF-8. Unlike the Transcript they leave line endings alone: write lf, not cr."
    Input := nil.
    TextInput := nil.

    Stdio class >> stdout [ ^StandardOutputStream new ]
    Stdio class >> stderr [ ^StandardErrorStream new ]

    Stdio class >> stdin [
        <atomic>
        ^Input ifNil: [ Input := StandardInputStream new ]
    ]

    Stdio class >> stdinText [
        "Answer standard input as characters."
        <atomic>
        ^TextInput ifNil: [ TextInput := ZnCharacterReadStream on: self stdin ]
    ]
]
