Object subclass: UncopiedValue [
    "What a new isolate finds in a class variable or a global whose value could not be copied."
    | complaint |

    doesNotUnderstand: aMessage [
        <hidden>
        ^CopyError signal: complaint
    ]
]
