RxParser subclass: RxOpenParser [
    "Rewrites a pattern for a text that is cut off. RxOpenPiece says how."

    pieceClass [ ^RxOpenPiece ]
]
