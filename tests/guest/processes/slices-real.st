"A spawned process that spins cannot keep an equal from running, however it loops."
done := false.
spinners := {[[done] whileFalse] spawn. [[done] whileFalse: [Array new: 3]] spawn}.
[done := true] spawn.
spinners do: #join.
done printNl.  "=> true"
