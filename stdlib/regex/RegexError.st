Error subclass: RegexError [
    "Something is wrong with a regular expression, or with the way that it was used."
]
