Object subclass: GlobalCell [
    "Where the VM keeps the value of a global or of a class variable. Compiled code refers to the
     cell, so it sees a definition that comes later."
]
