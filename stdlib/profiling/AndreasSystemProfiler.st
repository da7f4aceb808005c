MessageTally subclass: AndreasSystemProfiler [
    "Another name for MessageTally, for code written against Squeak's primitive-aware profiler."
]
