Array extend [
    asTestMatrix [ ^ParametrizedTestMatrix new addCases: self ]
]
