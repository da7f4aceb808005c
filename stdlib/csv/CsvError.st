Error subclass: CsvError [
    "A text is not a table, or can be read as one in more than one way."
]
