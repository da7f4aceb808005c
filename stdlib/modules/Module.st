Object subclass: Module [
    "What the primitives over the system's libraries have in common. Only the library uses this."
    IsCryptoOpen := nil.

    Module class >> fail: kindAndText [
        "The kinds are those of ModuleError in the VM, counted from 1."
        <hidden>
        ^({LibraryMissing. TlsError. CertificateError. CompressionError. DatabaseError. ConstraintViolation}
            at: kindAndText first) signal: kindAndText last
    ]

    Module class >> openCrypto [
        "A worker thread does this, since it takes milliseconds."
        IsCryptoOpen ifNil: [IsCryptoOpen := self primOpenCrypto]
    ]

    Module class >> bytesOf: textOrBytes [
        "Text is taken as UTF-8.

         (Module bytesOf: 'é') >>> #[195 169]"
        <hidden>
        textOrBytes isString ifTrue: [^textOrBytes utf8Encoded].
        (textOrBytes isKindOf: ByteArray) ifTrue: [^textOrBytes].
        ^InvalidArgument signal: 'Expected a String or a ByteArray, not ' , textOrBytes class nameWithArticle
    ]

    Module class >> coreCount [
        <primitive: 'moduleCoreCount'>
        ^self primitiveFailed
    ]

    Module class >> primOpenCrypto [
        <primitive: 'cryptoOpen'>
        ^self primitiveFailed
    ]
]
