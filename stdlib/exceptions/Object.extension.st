Object extend [
    handles: anException [
        "Anything may stand before do: in on:do:, and catches nothing unless it says so."
        ^false
    ]

    "Private: a cleanup is anything that understands #value"

    valueAsCleanup [
        <cleanup>
        <hidden>
        self value.
        self leaveCleanup
    ]

    leaveCleanup [
        <primitive: 'leaveCleanup'>
        <hidden>
        ^self primitiveFailed
    ]

    unwindTo: home answering: aValue [
        "The VM sends this on its way past an ifCurtailed:."
        <cleanup>
        <hidden>
        self value.
        self continueUnwindingTo: home answering: aValue
    ]

    continueUnwindingTo: home answering: aValue [
        <primitive: 'continueUnwinding'>
        <hidden>
        ^self primitiveFailed
    ]
]
