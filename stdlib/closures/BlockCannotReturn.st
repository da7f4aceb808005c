Error subclass: BlockCannotReturn [
    "A block ran a ^, but its method is not on this process's stack."
    | result |

    result [ ^result ]

    result: anObject [ result := anObject ]

    messageText [
        ^messageText ifNil: ['The method of this ^ has returned, or is in another process']
    ]

    isResumable [ ^true ]
]
