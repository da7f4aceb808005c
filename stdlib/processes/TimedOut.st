Error subclass: TimedOut [
    "A promise or a call had no answer in the time that it was given."

    TimedOut class >> signal: aString after: aDuration [
        <hidden>
        ^self signal: aString , ' after '
            , aDuration asDelay millisecondDelayDuration printString , ' ms'
    ]
]
