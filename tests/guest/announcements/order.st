"Subscriptions keep their order as others come, go and change kind."

announcer := Announcer new.
heard := OrderedCollection new.
subscribers := {Object new. nil. 'a' copy. 'a' copy}.
all := (1 to: 8) collect: [:each |
    announcer when: Announcement do: [heard add: each] for: (subscribers atWrap: each)].
weak := all first makeWeak.
announcer unsubscribe: subscribers third; removeSubscription: all sixth; announce: Announcement.
heard asArray printNl.  "=> #(1 2 4 5 8)"
(subscribers collect: [:each | announcer hasSubscriber: each]) printNl.  "=> #(true true false true)"
(announcer removeSubscription: all first) printNl.  "=> nil"
announcer removeSubscription: weak makeStrong; unsubscribe: nil.
announcer numberOfSubscriptions printNl.  "=> 3"
