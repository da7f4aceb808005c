Object subclass: STONReference [
    "Stands for a numbered object that a STONReader has not finished reading."
    | index |

    STONReference class >> index: anInteger [ ^self new index: anInteger ]

    index [ ^index ]
    index: anInteger [ index := anInteger ]
    isStonReference [ ^true ]
]
