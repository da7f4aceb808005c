ZnCharacterEncodingError subclass: ZnIncomplete [
    "The bytes ended in the middle of a character."
]
