Error subclass: STONWriterError [
    "An object has no form in STON, or none under the writer's options."
]
