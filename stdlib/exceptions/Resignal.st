Object subclass: Resignal [
    "Carries the argument of resignalAs: back to the place of the first signal."
    | exception |

    exception [ ^exception ]

    exception: anException [ exception := anException ]
]
