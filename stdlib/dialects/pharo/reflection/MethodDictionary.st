IdentityDictionary subclass: MethodDictionary [
    "Methods by their selectors. No class runs from one: see Behavior>>methodDict."
]
