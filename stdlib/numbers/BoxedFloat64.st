Float subclass: BoxedFloat64 [
    "A float too large or too small to be a SmallFloat64. It behaves the same.

     1.0e100 class >>> BoxedFloat64"
]
