Announcement subclass: Change [ ]
Change subclass: Opened [ ]
Change subclass: Closed [ ]
Object subclass: Listener [
    heard [ 'heard' displayNl ]
    heard: anAnnouncement [ anAnnouncement printNl ]
    listenWeaklyTo: anAnnouncer [ anAnnouncer weak when: Change do: [self heard] for: self ]
]

announcer := Announcer new.
listener := Listener new.
announcer when: Change send: #heard: to: listener.
announcer when: Closed send: #heard to: listener.
announcer announce: Opened.  "=> an Opened"
announcer announce: Closed new.
"=> a Closed"
"=> heard"
announcer suspendAllWhile: [announcer announce: Opened].
announcer unsubscribe: listener.
announcer numberOfSubscriptions printNl.  "=> 0"

subscription := announcer when: Change - Opened do: [:event :from | (from == announcer) printNl] for: 1.
announcer announce: Opened; announce: Closed.  "=> true"
announcer removeSubscription: subscription.

"A subscriber that fails does not cost the next its turn."
announcer when: Opened , Closed do: [1 / 0] for: 1; when: Closed do: ['next' displayNl] for: 1.
[announcer announce: Closed] on: ZeroDivide do: [:error | nil].  "=> next"
announcer unsubscribe: 1.

"A weak subscription goes with its subscriber, though its block refers to it."
listener listenWeaklyTo: announcer.
Smalltalk garbageCollect.
announcer announce: Opened.  "=> heard"
listener := nil.
Smalltalk garbageCollect.
announcer announce: Opened.
announcer numberOfSubscriptions printNl.  "=> 0"
