Error subclass: TimeError [
    "There is no such time of day, or a text does not spell a time or a duration.

     ([Time hour: 24 minute: 0] on: TimeError do: [#refused]) >>> #refused"
]
