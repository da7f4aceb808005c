Object extend [
    asJsonValue [
        "Answer what stands for the receiver in JSON: a Dictionary, an Array, a String and so on.
         Json asks every object but a string, a character, a number, a Boolean and nil."
        ^JsonError signal: 'JSON has no form for an instance of ', self class name,
            '; give the class an asJsonValue method'
    ]
]
