ProgramError subclass: ProgramNotFound [
    "There is no program of that name."
]
