SmalltalkImage extend [
    os [
        "Smalltalk os environment class >>> OSEnvironment"
        ^OSPlatform current
    ]

    platform [ ^OSPlatform current ]
]
