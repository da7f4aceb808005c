"no stress: it packs megabytes"
textOf := [:block | (block on: CompressionError do: [:error | error messageText]) displayNl].
random := Random seed: 7.
(#(0 1 8192 49152 49153 300000) allSatisfy: [:size |
    {ByteArray new: size. (1 to: size) collect: [:each | (random nextInteger: 256) - 1] as: ByteArray}
        allSatisfy: [:bytes | bytes gzipped gunzipped = bytes]]) printNl.  "=> true"
('one ' gzipped , 'two' gzipped , #[0 0 0]) gunzipped asString displayNl.  "=> one two"

packed := 'some text' gzipped.
textOf value: [(packed allButLast: 3) gunzipped].  "=> This gzip data is cut short"
textOf value: [#[] gunzipped].                     "=> This gzip data is cut short"
textOf value: ['plain' asByteArray gunzipped].     "=> This is not sound gzip data: incorrect header check"
textOf value: [(packed copy at: packed size - 5 put: 0; yourself) gunzipped].  "=> This is not sound gzip data: incorrect data check"
textOf value: [(packed , #[0 1]) gunzipped].       "=> Other data follows the gzip data"
textOf value: [(ByteArray new: 5000000) gzipped gunzippedUpTo: 1000].
"=> This gzip data unpacks to more than 1000 bytes. To allow more, use gunzippedUpTo: or a GzipReadStream"

file := FileReference newTempFilePrefix: 'lines' suffix: '.gz'.
file gzipWriteStreamDo: [:out | 1 to: 20000 do: [:each | out << 'é'; print: each; lf]].
[file gzipWriteStreamDo: [:out | out << 'half'. Error signal]] on: Error do: [nil].
(file gzipReadStreamDo: [:in | {in nextLine. in upToEnd lines last}]) printNl.  "=> #('é1' 'é20000')"
(Program run: {'gzip'. '-dc'. file fullName}) output lines size printNl.  "=> 20000"
file delete
