ServiceUnavailable subclass: BrokerUnavailable [
    "There is no connection to the NATS server, or it refuses this client. Nothing has been sent."
]
