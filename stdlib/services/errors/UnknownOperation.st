ServiceError subclass: UnknownOperation [
    "The service has no handler of that name."
]
