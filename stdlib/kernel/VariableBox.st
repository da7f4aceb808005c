Object subclass: VariableBox [
    "Where the VM keeps a temporary that is assigned after a block has captured it, so that the
     block and its method share one variable."
]
