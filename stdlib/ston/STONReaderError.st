Error subclass: STONReaderError [
    "Text is not STON. `streamPosition` is the number of characters read by then."
    | streamPosition |

    streamPosition [ ^streamPosition ]
    streamPosition: anInteger [ streamPosition := anInteger ]
]
