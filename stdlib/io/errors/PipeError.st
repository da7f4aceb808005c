Error subclass: PipeError [
    "A pipe, or standard input, could not be read or written."
]
