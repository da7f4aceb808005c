"A buffered stream that nobody flushes is flushed once it is garbage, or when the program ends."

listener := ServerSocket listenOn: 0.
[(SocketStream connectTo: '127.0.0.1' port: listener port) nextPutAll: 'dropped'; lf] fork join.
Smalltalk garbageCollect.
listener accept stream nextLine displayNl.  "=> dropped"

"One over memory is left alone."
memory := WriteStream on: String new.
[(ZnBufferedWriteStream on: memory) << 'unseen'] fork join.
Smalltalk garbageCollect.
Processor yield.
memory contents printNl.  "=> ''"

textOn := [:bytes | ZnCharacterWriteStream on: (ZnBufferedWriteStream on: bytes)].
kept := textOn value: (ZnBufferedWriteStream on: Stdio stdout).
kept << 'first'; lf.
(later := textOn value: Stdio stdout) << 'second'; lf.
"=> first"  "=> second"
