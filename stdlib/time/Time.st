Magnitude subclass: Time [
    "A time of day, to the nanosecond."
    | seconds nanos |
]
