LargeInteger subclass: LargePositiveInteger [
    "An integer above SmallInteger maxVal.

     100 factorial class >>> LargePositiveInteger"
]
