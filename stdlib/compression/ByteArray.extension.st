ByteArray extend [
    gzipped [
        "#[1 2 3] gzipped gunzipped >>> #[1 2 3]"
        ^ByteArray streamContents: [:out | GzipWriteStream on: out do: [:packer | packer nextPutAll: self]]
    ]

    gunzipped [
        "A megabyte can unpack to a gigabyte, so there is a limit: 256 MB, or an eighth of the heap's."
        ^self gunzippedUpTo: (256 * 1024 * 1024 min: Smalltalk maxHeap // 8)
    ]

    gunzippedUpTo: limit [
        ^GzipReadStream unpack: self upTo: limit ifLonger: [
            CompressionError signal: 'This gzip data unpacks to more than ' , limit printString
                , ' bytes. To allow more, use gunzippedUpTo: or a GzipReadStream']
    ]
]
