"Memory is reused, and identities hold, through many collections that nothing asks for."
"no stress: it allocates hundreds of megabytes"

objects := (1 to: 1000) collect: [:each | Object new].
hashes := objects collect: [:each | each identityHash].
chain := nil.
1 to: 300000 do: [:each | chain := {chain}].

window := Array new: 20000.
1 to: 600000 do: [:each |
    window at: each \\ 20000 + 1 put: (Array new: each \\ 100 + 1 withAll: each)].
(window allSatisfy: [:each | each size = (each last \\ 100 + 1)]) printNl.  "=> true"
(Smalltalk fullGCCount > 0) printNl.  "=> true"
(Smalltalk usedBytes < (Smalltalk allocatedBytes / 3)) printNl.  "=> true"
((objects collect: [:each | each identityHash]) = hashes) printNl.  "=> true"

"The collectors follow a long chain without recursion."
length := 0.
[chain notNil] whileTrue: [chain := chain first. length := length + 1].
length printNl.  "=> 300000"

([Array new: SmallInteger maxVal] on: OutOfMemory do: [#refused]) printNl.  "=> #refused"
