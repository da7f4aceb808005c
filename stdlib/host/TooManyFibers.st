Error subclass: TooManyFibers [
    "A host function or a compilation could not start, because the VM's limit or the system has no
     room for another native stack."
]
