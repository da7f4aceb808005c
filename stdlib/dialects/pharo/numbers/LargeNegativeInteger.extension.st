LargeNegativeInteger extend [
    LargeNegativeInteger class >> new: byteCount [ ^Integer new: byteCount neg: true ]
]
