ProgramError subclass: ProgramTimedOut [
    "A child program took too long, and has been killed."
]
