"no stress: it needs a large heap"
"What a collection frees goes back to the system."
Object subclass: Resident [
    Resident class >> megabytes [
        ^(('/proc/self/status' asFileReference contents lines
            detect: [:line | line beginsWith: 'VmRSS']) substrings at: 2) asInteger // 1024
    ]
    Resident class >> fallsAfter: aBlock [
        | holder peak |
        holder := {aBlock value}.
        peak := self megabytes.
        holder at: 1 put: nil.
        Smalltalk garbageCollect.
        ^peak - self megabytes > 60
    ]
]

(Resident fallsAfter: [(1 to: 130000) collect: [:each | Array new: 120]]) printNl. "=> true"
(Resident fallsAfter: [(1 to: 1300) collect: [:each | Array new: 12000]]) printNl. "=> true"
(Resident fallsAfter: [ByteArray new: 100000000 withAll: 1]) printNl. "=> true"
