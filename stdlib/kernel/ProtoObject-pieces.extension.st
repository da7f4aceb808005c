ProtoObject extend [
    "For Pieces. These go by what the object stores, whatever its class overrides."

    indexableSize [
        <primitive: 'basicSize'>
        ^0
    ]

    blankOfSize: size [
        "Answer an object with my class and variables, and more than a piece of zeros as elements."
        <primitive: 'arrayBlankOfSize'>
        <piece>
        ^PrimitiveFailed signalFor: #blankOfSize:
    ]

    fillPieceFrom: start to: stop with: anObject [
        "Answer nil if nothing could be stored."
        <primitive: 'arrayFillRange'>
        <piece>
        ^nil
    ]

    replacePieceFrom: start to: stop with: replacement startingAt: replacementStart [
        "Answer nil if nothing could be stored."
        <primitive: 'arrayReplace'>
        <piece>
        ^nil
    ]
]
