Context extend [
    Context class >> sender: aContext receiver: anObject method: aMethod arguments: anArray [
        ^PreparedCall of: [aMethod valueWithReceiver: anObject arguments: anArray]
    ]
]
