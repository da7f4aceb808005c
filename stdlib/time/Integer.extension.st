Integer extend [
    asYear [ ^Year year: self ]
]
