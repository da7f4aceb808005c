"Four times the data takes about four times the instructions, where quadratic work takes sixteen."
"options: --virtual-clock"
"no stress: it counts instructions, and other tests check the same code's results"

cost := [:block :n | | start | start := Time nanosecondClock. block value: n. Time nanosecondClock - start].
isLinear := [:block | ((cost value: block value: 4000) / (cost value: block value: 1000) < 6) printNl].

isLinear value: [:n | | set |
    set := (1 to: n) asSet.
    1 to: n do: [:i | set remove: set anyOne; add: i * 7919 + n].
    [set isEmpty] whileFalse: [set remove: set anyOne]].  "=> true"
isLinear value: [:n | | table |
    table := Dictionary newFromKeys: (1 to: n) andValues: (1 to: n).
    table removeKeys: (2 to: n).
    n timesRepeat: [table do: [:each | each]]].  "=> true"
isLinear value: [:n | | table |
    table := OrderedDictionary newFromKeys: (1 to: n) andValues: (1 to: n).
    n // 2 to: n do: [:each | table removeKey: each; at: each negated put: 0; keyAtIndex: 1]].  "=> true"
isLinear value: [:n | ((1 to: n) collect: [:each | 1 to: each + 200]) asSet].  "=> true"
isLinear value: [:n | (1 to: n) asOrderedCollection removeAll: (n to: 1 by: -2)].  "=> true"
isLinear value: [:n | (LinkedList withAll: (1 to: n)) removeAllFoundIn: (n to: 1 by: -2)].  "=> true"
isLinear value: [:n | (DoubleLinkedList withAll: (1 to: n)) removeAll: (n to: 1 by: -2)].  "=> true"
isLinear value: [:n | (Heap withAll: (1 to: n)) removeAll: (n to: 1 by: -2)].  "=> true"
isLinear value: [:n | (1 to: n) asArray includesAll: (1 to: n)].  "=> true"
isLinear value: [:n | (1 to: n) copyWithoutAll: (1 to: n) asArray].  "=> true"
isLinear value: [:n | (Heap withAll: (1 to: n)) removeAllSuchThat: #even].  "=> true"
isLinear value: [:n | (DoubleLinkedList withAll: (1 to: n)) removeAllSuchThat: #even].  "=> true"
isLinear value: [:n | SharedQueue new nextPutAll: (1 to: n); flushAllSuchThat: #even].  "=> true"
isLinear value: [:n | | announcer |
    announcer := Announcer new.
    1 to: n do: [:each | (announcer when: Announcement do: [] for: each) makeWeak].
    n to: 1 by: -1 do: [:each | announcer hasSubscriber: each; unsubscribe: each]].  "=> true"
isLinear value: [:n | | set |
    set := WeakSet withAll: (1 to: n).
    1 to: n do: [:i | set remove: set anyOne; add: i * 7919 + n].
    [set isEmpty] whileFalse: [set remove: set anyOne]].  "=> true"
isLinear value: [:n | | table |
    table := OrderedDictionary newFromKeys: (1 to: n) andValues: (1 to: n).
    [table size > 1] whileTrue: [ | key |
        key := table keyAtIndex: table size // 2.
        table indexOfKey: key; removeKey: key]].  "=> true"

"Arrays that were chosen to share their hash."
isLinear value: [:n | (1 to: n) inject: Set new into: [:set :each |
    set add: {each. 1000003 * (n - each)}; yourself]].  "=> true"
