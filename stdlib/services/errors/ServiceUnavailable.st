ServiceError subclass: ServiceUnavailable [
    "The request was never begun, so it is safe to send again. An HttpServer answers it with a 503."
]
