SharedQueue subclass: AtomicSharedQueue [
    "Pharo's name for a queue whose reader may choose not to wait. Here any SharedQueue can do that.

     (AtomicSharedQueue new nextIfNone: [0]) >>> 0"
]
