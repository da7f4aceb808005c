NetworkError subclass: TlsError [
    "A TLS handshake failed, or a certificate or key cannot be read."
]
