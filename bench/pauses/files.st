"Files, the standard streams, programs and sockets."
folder := [(Smalltalk os environment at: 'TMPDIR') asFileReference].
bytes := [ByteArray new: (Pauses scaled: 200000000) withAll: 120].
filled := [(folder value / 'large') binaryContents: bytes value; yourself].

Pauses row: 'A 200 MB file, read as text' prepare: filled measure: [:file | file contents].
Pauses row: 'A 200 MB file, read as bytes' prepare: filled measure: [:file | file binaryContents].

Pauses row: 'A 200 MB file, read from the disk'
    prepare: [
        | file |
        file := filled value.
        Program run: {'dd'. 'if=' , file fullName. 'iflag=nocache'. 'count=0'}.
        file]
    measure: [:file | file binaryReadStreamDo: [:in | [in atEnd] whileFalse: [in next: 60000]]].

Pauses row: 'A 200 MB file, written as text'
    prepare: [String new: (Pauses scaled: 200000000) withAll: $x]
    measure: [:text | folder value / 'large' contents: text].

Pauses row: 'A 200 MB file, copied and deleted'
    prepare: filled
    measure: [:file | file copyTo: folder value / 'copy'; delete].

Pauses row: 'A thousand lines, each synced' measure: [
    folder value / 'log' appendStreamDo: [:out |
        (Pauses scaled: 1000) timesRepeat: [out << 'a line'; lf; sync]]].

Pauses row: 'Listing a folder of 100,000 files'
    prepare: [
        1 to: (Pauses scaled: 100000) do: [:each | (folder value / each printString) writeStream close].
        folder value]
    measure: [:full | full children].

Pauses row: 'Printing 200 MB'
    prepare: [String new: (Pauses scaled: 200000000) withAll: $x]
    measure: [:text | Transcript showCr: text].

Pauses row: 'Starting programs beside 500 MB'
    prepare: [ByteArray new: (Pauses scaled: 500000000) withAll: 1]
    measure: [:held | 100 timesRepeat: [Program run: #('true')]].

Pauses row: '200 MB through a program'
    prepare: bytes
    measure: [:input | ((Program command: #('cat')) input: input; run) outputBytes].

Pauses row: 'Sending one 5 MB String to 100 clients that do not read'
    prepare: [
        | server |
        server := ServerSocket listenOn: 0.
        (String new: 5000000 withAll: $é)
            -> ((1 to: 100) collect: [:each | {Socket connectTo: '127.0.0.1' port: server port. server accept}])]
    measure: [:made |
        (made value collect: [:each | [each last send: made key within: 1 seconds] fork]) do: #join].
