"With other processes about, whatever may wait for the disk holds up only its own process."
[1 hours wait] fork.
scratch := (FileReference newTempFilePrefix: 'spyglass-' suffix: '') ensureCreateDirectory.
file := scratch / 'file'.
other := scratch / 'other'.

"A job that is over very soon is never waited for, so this looks for the job itself."
jobsIn := [:block |
    (DTrace trace: 'primitive_entry' during: block) count: [:event | (event at: #selector) = 'conclude:']].
({[file contents: 'one']. [file appendStreamDo: [:out | out << 'two'; sync]]. [file copyTo: other].
  [scratch children]. [other renameTo: 'renamed']. [(scratch / 'renamed') delete].
  [other createDirectory]. [other permissions: 8r700]. [other delete]}
    collect: [:each | (jobsIn value: each) > 0]) asSet printNl.  "=> a Set(true)"
file contents printNl.  "=> 'onetwo'"

"Large writes to one stream stay whole, among small ones and flushes."
size := 700000.
file binaryWriteStreamDo: [:out |
    (#(1 2 3) collect: [:mark |
        [out nextPut: 0; nextPutAll: (ByteArray new: size withAll: mark); flush] spawn]) do: #join].
bytes := file binaryContents.
bytes size printNl.  "=> 2100003"
(#(1 2 3) collect: [:mark | | start |
    start := bytes indexOf: mark.
    (bytes copyFrom: start to: start + size - 1) = (ByteArray new: size withAll: mark)]) printNl.
"=> #(true true true)"

"Processes that share a buffered stream lose no line."
lineFor := [:writer :index | writer printString , ' ' , index printString , ' é' , (String new: 90 withAll: $x)].
wanted := ((1 to: 3) flatCollect: [:writer | (1 to: 40) collect: [:index | lineFor value: writer value: index]]) asBag.
file binaryWriteStreamDo: [:sink | | out |
    out := ZnCharacterWriteStream on: ((ZnBufferedWriteStream on: sink) sizeBuffer: 500).
    ((1 to: 3) collect: [:writer |
        [1 to: 40 do: [:index |
            out nextPutAll: (lineFor value: writer value: index) , String lf.
            index \\ 7 = 0 ifTrue: [out flush]]] fork]) do: #join.
    out flush].
(file contents lines asBag = wanted) printNl.  "=> true"

"Nor do those that read one, when the system has forgotten the file."
file appendStreamDo: [:out | out sync].
Program run: {'dd'. 'if=' , file fullName. 'iflag=nocache'. 'count=0'}.
seen := Bag new.
file binaryReadStreamDo: [:source | | in |
    in := ZnCharacterReadStream on: (source sizeBuffer: 64).
    ((1 to: 3) collect: [:reader |
        [| line | [(line := in nextLine) notNil] whileTrue: [seen add: line. Processor yield]] fork])
            do: #join].
(seen = wanted) printNl.  "=> true"

"A writer that is terminated at any point leaves the old text or the new, and no draft."
file contents: 'old'.
((0 to: 6) allSatisfy: [:pause | | writer |
    writer := [file contents: 'new'] forkAt: 50.
    (Delay forMicroseconds: pause * pause * 30) wait.
    writer terminate; join.
    (#('old' 'new') includes: file contents) and: [scratch children size = 1]]) printNl.  "=> true"

"A full disk is reported, and a stream that nobody closed is written once it is garbage."
([('/dev/full' asFileReference binaryWriteStream) closeAfter: [:out |
    100 timesRepeat: [out nextPutAll: (ByteArray new: 9000)]]]
        on: FileWriteError do: [:error | error reason]) displayNl.  "=> No space left on device"
[other writeStream << 'kept'] fork join.
Smalltalk garbageCollect.
Endpoint awaitClosingOfFiles.
other contents printNl.  "=> 'kept'"

scratch deleteAll.
