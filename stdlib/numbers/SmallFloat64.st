Float subclass: SmallFloat64 [
    "A float that lives in the reference itself, so that arithmetic on it allocates nothing: zero,
     the infinities, NaN, and every magnitude from about 1e-77 to 1e77.

     1.5 class >>> SmallFloat64"
]
