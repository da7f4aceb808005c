"Recursive sends to one receiver."

Object subclass: Fibonacci [
    of: n [
        n < 2 ifTrue: [^n].
        ^(self of: n - 1) + (self of: n - 2)
    ]
]

(Fibonacci new of: 34) = 5702887 ifFalse: [Error signal: 'wrong result'].
