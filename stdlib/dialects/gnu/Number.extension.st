Number extend [
    to: stop collect: aBlock [ ^(self to: stop) collect: aBlock ]
    to: stop by: step collect: aBlock [ ^(self to: stop by: step) collect: aBlock ]
]
