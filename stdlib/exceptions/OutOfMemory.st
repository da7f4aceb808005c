Error subclass: OutOfMemory [
    "What the program holds, or what it just asked for, is more than --max-heap allows."
]
