Error subclass: CodeError [
    "Source text, or a class definition, that a program gave the VM while running was not valid.

     ([Smalltalk compiler evaluate: '3 +'] on: CodeError do: [:error | #caught]) >>> #caught"

    CodeError class >> check: answer [
        "A primitive that defines something answers a String, never a Symbol, to say what is wrong."
        <hidden>
        (answer isString and: [answer isSymbol not]) ifTrue: [^self signal: answer].
        ^answer
    ]
]
