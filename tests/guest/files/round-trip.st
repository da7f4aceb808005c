"no stress: it makes hundreds of thousands of characters"
"Any text and any bytes come back as they were written, at sizes on both sides of each buffer."
random := Random seed: 11.
scratch := FileReference newTempFilePrefix: 'spyglass-' suffix: '.bin'.
sizes := #(0 1 4095 4096 4097 65535 65536 65537).
alphabet := 'az é€𝄞', String crlf.

{scratch. FileSystem memory / 'file'} do: [:file |
    (sizes allSatisfy: [:size | | bytes text |
        bytes := (ByteArray new: size) collect: [:each | (random nextInteger: 256) - 1].
        text := (String new: size) collect: [:each | alphabet atRandom: random].
        file ensureDelete; binaryWriteStreamDo: [:out | bytes do: [:each | out nextPut: each]].
        file binaryContents = bytes
            and: [(file binaryReadStreamDo: [:in | in upToEnd]) = bytes
            and: [(file contents: text) contents = text
            and: [(file readStreamDo: [:in | in next: size + 1]) = text]]]]) printNl].
"=> true"
"=> true"

"The size that the kernel gives for this file is 0."
('/proc/self/status' asFileReference contents beginsWith: 'Name:') printNl.  "=> true"
scratch delete.
