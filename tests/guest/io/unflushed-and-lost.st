"Output that nobody flushed, and that cannot be written, fails the program, even at an exit:."
"options: --virtual-clock"

closed := Pipe new.
(first := closed writer writeStream) << 'lost'.
closed writer close.

full := Pipe new.
[full writer send: (ByteArray new: 65536) within: 1 second] whileTrue.
(second := full writer writeStream) << 'stuck'.

(third := ZnCharacterWriteStream on: (ZnBufferedWriteStream on: Stdio stdout)) << 'saved'; lf.  "=> saved"
Smalltalk exit: 0.
"exit: 1"
"stderr: a stream that nobody flushed is lost: Cannot send to"
"stderr: a stream that nobody flushed is lost: It was not taken in 5 s"
