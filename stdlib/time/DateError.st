Error subclass: DateError [
    "There is no such date, or a text does not spell one.

     ([Date year: 2023 month: 2 day: 29] on: DateError do: [#refused]) >>> #refused"
]
