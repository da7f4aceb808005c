Error subclass: CompressionError [
    "Data is not gzip, is damaged or cut short, or unpacks to more than is allowed."
]
