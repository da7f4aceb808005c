FileSystemDirectoryEntry extend [
    ifExists: aBlock [ ^self ifExists: aBlock ifAbsent: [self] ]
    ifAbsent: aBlock [ ^self ifExists: [self] ifAbsent: aBlock ]
    ifExists: presentBlock ifAbsent: absentBlock [ ^self reference exists ifTrue: [presentBlock cull: self] ifFalse: [absentBlock cull: self] ]
]
