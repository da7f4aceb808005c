Error subclass: StackOverflow [
    "A process's calls are nested more deeply than its stack allows."
]
