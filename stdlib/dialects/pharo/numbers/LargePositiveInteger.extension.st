LargePositiveInteger extend [
    LargePositiveInteger class >> new: byteCount [ ^Integer new: byteCount neg: false ]

    LargePositiveInteger class >> basicNew: byteCount [ ^self new: byteCount ]
]
