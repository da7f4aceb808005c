Error subclass: LoadError [
    "A file could not be read or compiled, or a class could not be defined."
]
