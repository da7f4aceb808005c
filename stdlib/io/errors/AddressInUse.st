NetworkError subclass: AddressInUse [
    "Another socket already listens on that port."
]
