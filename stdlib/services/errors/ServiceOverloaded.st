ServiceUnavailable subclass: ServiceOverloaded [
    "The queue is at its limit."
]
