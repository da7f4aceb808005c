LargePositiveInteger extend [
    LargePositiveInteger class >> new: byteCount [ ^Integer new: byteCount neg: false ]
]
