Error subclass: ArithmeticError [
    "A calculation has no answer."
]
