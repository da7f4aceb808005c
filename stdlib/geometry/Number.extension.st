Number extend [
    "Points"

    @ y [ ^Point basicNew setX: self setY: y ]
    asPoint [ ^self @ self ]
    adaptToPoint: aPoint andSend: selector [ ^aPoint perform: selector with: self @ self ]
]
