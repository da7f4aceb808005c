SelectorException subclass: PrimitiveFailed [
    "A method that the VM implements refused its receiver or its arguments."

    complaint [ ^'failed: its primitive does not accept this receiver or these arguments' ]
]
