Object subclass: TlsContext [
    "A server's certificate and key, or the roots that a client trusts. Any number of sockets share one."
    | handle |
    Default := nil.

    TlsContext class >> certificate: certificateFile key: keyFile [
        "Both are PEM files. The first may go on with the certificates of its issuers."
        ^self basicNew setHandle:
            (self primCertificate: certificateFile asFileReference fullName key: keyFile asFileReference fullName)
    ]

    TlsContext class >> trusting: rootsFile [
        ^self basicNew setHandle: (self primRoots: rootsFile asFileReference fullName)
    ]

    TlsContext class >> default [
        "It trusts the file that SSL_CERT_FILE names, or else the system's roots."
        | file known |
        file := self defaultRootsFile.
        known := Default.
        (known notNil and: [known key = file]) ifTrue: [^known value].
        ^(Default := file -> (self basicNew setHandle: (self primRoots: file))) value
    ]

    "Private"

    TlsContext class >> defaultRootsFile [ ^OSEnvironment current at: 'SSL_CERT_FILE' ifAbsent: [''] ]

    handle [ ^handle ]
    setHandle: aNativeHandle [ handle := aNativeHandle ]

    TlsContext class >> primCertificate: one key: other [ <primitive: 'tlsServerContext'> ^self primitiveFailed ]
    TlsContext class >> primRoots: name [ <primitive: 'tlsClientContext'> ^self primitiveFailed ]
]
