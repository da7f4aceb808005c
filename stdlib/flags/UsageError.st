Error subclass: UsageError [
    "A script's arguments do not fit its CommandLine."
]
