"Combining makes a new set, which means what it says from left to right."

Announcement subclass: Opened []
Announcement subclass: Closed []
handled := [:set | #(Opened Closed) select: [:each | set handlesAnnouncement: each asClass new]].

both := Opened , Closed.
({both - Closed. both where: [false]. both} collect: handled) printNl.
"=> #(#(#Opened) #() #(#Opened #Closed))"
({both - Closed , Closed. (Opened where: [false]) , Closed. (both where: [false]) where: [true]}
    collect: handled) printNl.  "=> #(#(#Opened #Closed) #(#Closed) #())"

"Two processes that suspend an announcer may resume it in either order."
announcer := Announcer new.
announcer when: Opened do: ['heard' displayNl] for: 1.
gate := Semaphore new.
announcer suspendAllWhile: [
    other := [announcer suspendAllWhile: [gate wait]] forkAt: Processor activePriority + 1].
announcer announce: Opened.
'resuming' displayNl.  "=> resuming"
gate signal.
other join.
announcer announce: Opened.  "=> heard"
