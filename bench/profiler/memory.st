"Whether a profile's memory grows with time: the resident size as one profile goes on and on."

residentKilobytes := [
    (('/proc/self/status' asFileReference contents lines
        detect: [:line | line beginsWith: 'VmRSS']) substrings at: 2)].
MessageTally profile: [
    1 to: 4 do: [:quarter | | end |
        end := Time nanosecondClock + 5e9.
        [Time nanosecondClock < end] whileTrue: [
            [(1 to: 200) collect: [:each | each printString]] fork join].
        Transcript showCr: 'after ', (quarter * 5) printString, ' s: ', residentKilobytes value, ' kB']]
