Error subclass: ServiceError [
    "A service could not answer, for a reason of its own and not its handler's."
]
