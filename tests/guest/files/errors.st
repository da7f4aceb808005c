"exit: 1"
"stderr: Cannot read '/no/such/file': No such file or directory"

"/dev/full takes no bytes. That shows at the write, or else at the close."
report := [:block | block on: FileWriteError do: [:error | error messageText displayNl]].
full := '/dev/full' asFileReference.
report value: [full writeStreamDo: [:out | out << 'small']].
"=> Cannot write '/dev/full': No space left on device"
report value: [full binaryContents: (ByteArray new: 100000)].
"=> Cannot write '/dev/full': No space left on device"
report value: [full writeStream << 'small'; flush].
"=> Cannot write '/dev/full': No space left on device"

'/no/such/file' asFileReference contents.
