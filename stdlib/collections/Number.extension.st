Number extend [
    adaptToCollection: aCollection andSend: selector [
        ^aCollection collect: [:each | each perform: selector with: self]
    ]
]
