VariableScope extend [
    associationAt: name [ ^self associationAt: name ifAbsent: [KeyNotFound signalFor: name] ]
    associationAt: name ifAbsent: aBlock [ ^(self bindingOf: name) ifNil: [aBlock value] ]
    bindingOf: name [ ^(self includesKey: name) ifTrue: [VariableBinding of: name in: self] ]
    add: anAssociation [ self at: anAssociation key put: anAssociation value. ^anAssociation ]
]
