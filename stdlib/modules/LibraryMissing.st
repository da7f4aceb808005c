Error subclass: LibraryMissing [
    "A library of the system's is not installed, or cannot do what is asked. The text names it."
]
