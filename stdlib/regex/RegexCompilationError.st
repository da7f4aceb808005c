RegexError subclass: RegexCompilationError [
    "A pattern is well formed, but too large to be turned into a matcher."
]
