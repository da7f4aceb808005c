Error subclass: ModelError [
    "A performance model makes no sense, or cannot be saved. The text names the field or the file."
]
