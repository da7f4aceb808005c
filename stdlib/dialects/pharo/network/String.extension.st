String extend [
    asZnMimeType [ ^ZnMimeType fromString: self ]
]
