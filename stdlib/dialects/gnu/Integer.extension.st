Integer extend [
    printString: base [ ^self printStringBase: base ]
]
