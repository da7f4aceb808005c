Error subclass: JsonError [
    "A value cannot be written as JSON, or a text cannot be read as it."
]
