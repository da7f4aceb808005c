String extend [
    indexOfJsonEscapeFrom: start [
        "Answer where the next quote, backslash, control character or surrogate is, or else the
         index after my last.

         ('a\b' indexOfJsonEscapeFrom: 1) >>> 2"
        <primitive: 'jsonFindEscape'>
        ^self primitiveFailed
    ]
]
