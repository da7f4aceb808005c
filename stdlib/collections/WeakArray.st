Array subclass: WeakArray [
    "An array that does not keep its elements alive. A full collection puts nil in place of each
     that nothing else refers to.

     (WeakArray with: 3) first >>> 3"
    <shape: #weak>
]
