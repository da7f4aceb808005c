ByteArray extend [
    constantTimeEquals: textOrBytes [
        "Compare secrets, in a time that tells nothing but their sizes.

         (#[1 2] constantTimeEquals: #[1 2]) >>> true"
        Module openCrypto.
        ^SecureRandom is: self equalTo: (Module bytesOf: textOrBytes)
    ]
]
