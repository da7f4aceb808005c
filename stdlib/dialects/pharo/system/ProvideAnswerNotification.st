Notification subclass: ProvideAnswerNotification [
    "A question for the user, which a handler may answer in their place."
]
