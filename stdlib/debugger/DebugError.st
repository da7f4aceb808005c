Error subclass: DebugError [
    "A debugger was asked for something that it cannot do. The text is for the person who asked."

    description [ ^self messageText ]
]
