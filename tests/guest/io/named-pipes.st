| folder fifo heard |
folder := (Program command: #('mktemp' '-d')) output trimRight asFileReference.
fifo := folder / 'fifo'.
(Program run: {'mkfifo'. fifo}) check.

"Either side may come first, and waits for the other without blocking it."
[fifo contents: 'reader first'] fork.
fifo contents displayNl.  "=> reader first"
[fifo contents: 'writer first'] forkAt: 50.
fifo contents displayNl.  "=> writer first"

"A line is read as soon as it is written."
heard := Semaphore new.
[fifo writeStreamDo: [:out | out << 'λ'; lf. heard wait. out << 'two']] fork.
fifo readStreamDo: [:in |
    in nextLine displayNl.  "=> λ"
    heard signal.
    in upToEnd displayNl].  "=> two"

[fifo binaryContents: (ByteArray new: 300000)] fork.
fifo binaryContents size printNl.  "=> 300000"

heard := fifo binaryReadStream.
fifo binaryWriteStreamDo: [:out |
    ([out position: 1] on: FileException do: [:e | e messageText endsWith: 'It is a pipe']) printNl.
    "=> true"
    heard close.
    ([out nextPut: 1] on: FileWriteError do: [:e | e messageText endsWith: 'no reader']) printNl].
    "=> true"
folder deleteAll.
