Character extend [
    printStringHex [ ^self codePoint printStringBase: 16 ]
]
