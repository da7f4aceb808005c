Error subclass: IllegalResumeAttempt [
    "A handler tried to resume an exception that is not resumable."

    messageText [ ^'Cannot resume ' , super messageText ]
]
