TlsError subclass: CertificateError [
    "The other end's certificate is not trusted, has expired, or is for another name."
]
