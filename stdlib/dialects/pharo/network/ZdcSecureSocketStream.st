ZdcSocketStream subclass: ZdcSecureSocketStream [
    "Goes over to TLS on `connect` or `accept`. Unlike Zodiac's, a client always verifies the
     certificate: for `sslSession serverName:`, or else for the name that the socket was opened to."
    | serverName certificateName |

    sslSession [ ^self ]
    sslSessionClass: aClass [ ]
    serverName: aString [ serverName := aString ]

    certificateName: path [
        "It is a PEM file with the certificate and its key."
        certificateName := path
    ]

    certificateVerificationState [ ^0 ]

    connect [ socket secureFor: (serverName ifNil: [socket hostName]) ]

    accept [
        certificateName ifNil: [^TlsError signal: 'A server needs sslSession certificateName: before it can accept'].
        socket acceptSecurelyWith: (TlsContext certificate: certificateName key: certificateName)
    ]
]
