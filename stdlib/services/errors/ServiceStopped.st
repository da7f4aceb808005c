ServiceUnavailable subclass: ServiceStopped [
    "The service has not been started, or has stopped."
]
