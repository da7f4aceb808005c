Object subclass: Link [
    "A node of a LinkedList. Subclass it to make objects that are their own nodes."
    | nextLink |

    Link class >> nextLink: aLink [ ^self new nextLink: aLink; yourself ]

    nextLink [ ^nextLink ]
    nextLink: aLink [ ^nextLink := aLink ]
    asLink [ ^self ]
]
