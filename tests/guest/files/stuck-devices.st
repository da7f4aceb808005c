"Reads that never end hold up neither the disk, nor terminate, nor the end of the program."
"A new terminal's master has nothing to read, since nobody has its other side."
unwound := 0.
readers := (1 to: 40) collect: [:each | | stream |
    stream := '/dev/ptmx' asFileReference binaryReadStream.
    [[stream next] ensure: [stream close. unwound := unwound + 1]] forkAt: 50].

file := FileReference newTempFilePrefix: 'spyglass-' suffix: ''.
(file contents: 'written') contents printNl.  "=> 'written'"

"Standard input may be a file too, and one that the system has forgotten."
Program run: {'dd'. 'if=' , file fullName. 'iflag=nocache'. 'count=0'}.
((Program command: #('/proc/self/exe' 'eval' 'Stdio stdinText upToEnd')) stdin: file; output) trim displayNl.
"=> 'written'"
file delete.

(readers first: 20) do: [:each | each terminate; join].
unwound printNl.  "=> 20"
(readers count: #isTerminated) printNl.  "=> 20"
