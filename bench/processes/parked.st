"Resident bytes for each of a million processes parked in receive. Then the median microseconds
 of a minor collection, before they were made and after."
count := 1000000.
residentBytes := [4096 * ('/proc/self/statm' asFileReference contents substrings at: 2) asInteger].
minorPause := [
    ((1 to: 201) collect: [:each |
        | survivors |
        survivors := (1 to: 2000) collect: [:index | Array new: 4].
        Time nanosecondsToRun: [Smalltalk garbageCollectMost. survivors size]]) median / 1000.0].

pauseBefore := minorPause value.
before := residentBytes value.
all := (1 to: count) collect: [:each | [Process receive] spawn].
[all allSatisfy: [:each | each state == #waiting]] whileFalse: [Processor yield].
bytesEach := (residentBytes value - before) // count.
pauseAfter := minorPause value.
('{1} {2} {3}' format: {bytesEach. pauseBefore round: 1. pauseAfter round: 1}) displayNl
