CharacterSet subclass: WideCharacterSet [
    "In Pharo a CharacterSet holds only bytes, and this one the rest. Here either holds any."
]
