Collection extend [
    asJsonValue [ "Json writes my elements, unless a subclass answers something else." ^self ]
]
