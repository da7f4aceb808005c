Error subclass: ProgramError [
    "A child program could not be started, or did not do its job."
]
