String extend [
    "Reading dates and times"

    asDate [ ^Date fromString: self ]
    asTime [ ^Time fromString: self ]
    asDateAndTime [ ^DateAndTime fromString: self ]
    asDuration [ ^Duration fromString: self ]
]
