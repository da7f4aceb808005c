ProgramError subclass: ProgramTimedOut [
    "A child program took too long. The text says whether it, and what it started, were killed."
]
