RegexError subclass: RegexMatchingError [
    "A matcher was given something other than text, or asked about a group that it lacks."
]
