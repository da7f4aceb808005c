Object subclass: DoubleLink [
    "A node of a DoubleLinkedList.

     (DoubleLinkedList new add: 3) value >>> 3"
    | value nextLink previousLink |

    DoubleLink class >> value: anObject [ ^self new value: anObject ]

    value [ ^value ]
    value: anObject [ value := anObject ]
    nextLink [ ^nextLink ]
    nextLink: aLink [ nextLink := aLink ]
    previousLink [ ^previousLink ]
    previousLink: aLink [ previousLink := aLink ]
    clearLinks [ nextLink := previousLink := nil ]
    asDoubleLink [ ^self ]
]
