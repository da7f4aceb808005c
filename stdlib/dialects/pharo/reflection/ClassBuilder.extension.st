ClassBuilder extend [
    environment: aSystemDictionary [
        aSystemDictionary == Smalltalk globals ifFalse: [IllegalOperation signal: 'There is only one environment for classes']
    ]
]
