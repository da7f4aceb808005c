| pipe try lines |
try := [:block | block on: PipeError do: [:error | error messageText displayNl]].

pipe := Pipe new.
(pipe reader receiveWithin: 1 milliSeconds) printNl.  "=> nil"
[pipe writer writeStream << 'één'; lf; << 'two'; close] fork.
lines := OrderedCollection new.
pipe reader readStream linesDo: [:each | lines add: each].
lines asArray printNl.  "=> #('één' 'two')"

"More than a pipe holds."
pipe := Pipe new.
[pipe writer send: (ByteArray new: 1000000); close] fork.
pipe reader receiveAll size printNl.  "=> 1000000"

pipe := Pipe new.
try value: [pipe reader send: 'x'].  "=> Cannot send to a pipe: This end is for reading"
try value: [pipe writer receive].  "=> Cannot receive from a pipe: This end is for writing"

"A writer that waits for room hears that the reader has gone."
[pipe reader close] fork.
try value: [pipe writer send: (ByteArray new: 1000000)].  "=> Cannot send to a pipe: Broken pipe"
try value: [pipe writer send: 'x'].  "=> Cannot send to a pipe: Broken pipe"
