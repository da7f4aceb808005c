String extend [
    asFileReference [
        "Answer the file of this name on disk, which need not exist.

         '/etc/hosts' asFileReference basename >>> 'hosts'"
        ^FileSystem disk referenceTo: self
    ]

    asPath [ ^Path from: self ]
]
