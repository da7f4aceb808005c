Error subclass: HostError [
    "A host function threw a C++ exception. The text is its what()."
]
