Symbol subclass: WideSymbol [
    "A Symbol with a character beyond Latin-1.

     'λ' asSymbol class >>> WideSymbol"

    species [ ^WideString ]
    isWideString [ ^true ]
]
