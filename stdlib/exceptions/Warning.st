Notification subclass: Warning [
    "Something doubtful. If nothing handles it, it is reported and the process goes on."

    defaultAction [
        <hidden>
        Smalltalk writeError: self stackReport.
        ^nil
    ]
]
