DatabaseError subclass: ConstraintViolation [
    "A change would break a constraint, such as a unique key or a foreign key."
]
