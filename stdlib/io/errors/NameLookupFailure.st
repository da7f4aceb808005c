NetworkError subclass: NameLookupFailure [
    "A host's name could not be turned into an address."
]
