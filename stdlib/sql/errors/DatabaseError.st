Error subclass: DatabaseError [
    "A database cannot be reached, or refuses a statement."
]
