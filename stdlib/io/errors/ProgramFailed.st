ProgramError subclass: ProgramFailed [
    "A child program ended with a status other than 0, or by a signal."
    | result |

    result [
        "Answer the ProgramResult."
        ^result
    ]

    result: aProgramResult [ result := aProgramResult ]
]
