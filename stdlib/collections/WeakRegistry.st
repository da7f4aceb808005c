FinalizationRegistry subclass: WeakRegistry [
    "The name by which older code knows a FinalizationRegistry."

    WeakRegistry class >> default [ ^FinalizationRegistry default ]
]
