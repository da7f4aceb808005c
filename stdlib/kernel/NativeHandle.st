Object subclass: NativeHandle [
    "Owns something outside the heap, such as an open file or a compiled pattern, which is released
     when the handle is collected. Only primitives make one or look inside."
]
