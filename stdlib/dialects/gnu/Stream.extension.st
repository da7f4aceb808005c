Stream extend [
    nl [ self lf ]
    showCr: anObject [ self << anObject; lf ]
    lines [ ^Array streamContents: [:all | self linesDo: [:each | all nextPut: each]] ]
]
