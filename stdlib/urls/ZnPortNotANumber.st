Error subclass: ZnPortNotANumber [
    "The port of a URL is not a whole number from 0 to 65535."
]
