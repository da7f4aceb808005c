Object subclass: ExceptionSet [
    "Several kinds of exception for one handler, perhaps with some left out.

     ([1 / 0] on: KeyNotFound, ZeroDivide do: [#caught]) >>> #caught
     (Error - ZeroDivide handles: ZeroDivide new) >>> false"
    | included excluded |

    initialize [ included := excluded := #() ]

    add: exceptionSelector [ included := included copyWith: exceptionSelector ]

    exclude: exceptionSelector [ excluded := excluded copyWith: exceptionSelector ]

    , exceptionSelector [
        "What was left out before is not left out of what comes after.

         (Error - ZeroDivide , ZeroDivide handles: ZeroDivide new) >>> true"
        excluded isEmpty ifFalse: [^self class new , self , exceptionSelector].
        ^self copy add: exceptionSelector; yourself
    ]

    - exceptionSelector [ ^self copy exclude: exceptionSelector; yourself ]

    handles: anException [
        ^(included anySatisfy: [:each | each handles: anException])
            and: [excluded noneSatisfy: [:each | each handles: anException]]
    ]

    printOn: aStream [
        included do: [:each | aStream print: each] separatedBy: [aStream nextPutAll: ', '].
        excluded do: [:each | aStream nextPutAll: ' - '; print: each]
    ]
]
