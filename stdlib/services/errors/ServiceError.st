Error subclass: ServiceError [
    "A service could not answer, for a reason of its own and not its handler's."
    | service |

    service [
        "Answer the Service in this VM that turned the request away, or nil."
        ^service
    ]

    service: aService [ service := aService ]
]
