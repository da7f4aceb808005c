Dictionary subclass: LookupTable [
    "GNU Smalltalk's name for a Dictionary."
]
