Exception subclass: Error [
    "A fault. If nothing handles it, it is reported and ends the process that it is in.

     ([Error signal: 'no'] on: Error do: [:error | error messageText]) >>> 'no'"

    isResumable [ ^false ]
]
