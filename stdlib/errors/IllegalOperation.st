Error subclass: IllegalOperation [
    "An object was asked for something that it cannot do in its present state."
]
