"No process sees a file or a folder half loaded."
"stderr: Right is also defined at"

Smalltalk load: 'fixtures/Workshop.st'.
Object subclass: Witness [
    "Looks at two classes whenever it can, above the process that loads."
    | seen |
    seen [ ^seen asSortedCollection asArray ]
    look [
        <atomic>
        seen add: ([Left new version , Right new version] on: Error do: [:error | error description])
    ]
    during: aBlock [
        | busy timed |
        seen := Set new.
        self look.
        busy := [[self look. Processor yield] repeat] fork.
        timed := [[self look. (Delay forMilliseconds: 1) wait] repeat] forkAt: 70.
        aBlock failure.
        self look.
        busy terminate.
        timed terminate
    ]
]

Workshop during: [:shop |
    | define watch spin loader |
    define := [:name :version |
        'Object subclass: {1} [ V{2} := ''{2}'' copy. version [ ^V{2} ] ] ' format: {name. version}].
    watch := [:aBlock | (Witness new during: aBlock) seen printNl].
    spin := 'end := Time millisecondClockValue + 10. [Time millisecondClockValue < end] whileTrue. '.
    shop run: (define value: #Left value: 1) , (define value: #Right value: 1).

    "Statements between the definitions may even wait."
    watch value: [
        shop run: 'Object subclass: Left [ version [ ^''2'' ] ]
            (Delay forMilliseconds: 5) wait.
            Object subclass: Right [ version [ ^''2'' ] ]'].  "=> #('11' '22')"

    "Class variables have their values before anyone looks, however long that takes."
    watch value: [
        shop run: (define value: #Left value: 3) , 'Object subclass: Right [
            Slow := [| end | ' , spin , ' ''3''] value.
            version [ ^Slow ] ]'].  "=> #('22' '33')"

    "This takes two steps, since Right's variable is computed after a statement."
    watch value: [
        shop run: (define value: #Left value: 4) , spin , (define value: #Right value: 4)].
    "=> #('33' '44')"

    "Nobody sees the first step of a load whose second is refused."
    watch value: [shop run: (define value: #Left value: 5) , spin , 'Absent subclass: Right [ ]'].
    "=> #('44')"

    shop at: 'app/Left.st' put: (define value: #Left value: 6).
    shop at: 'app/Right.st' put: 'Object subclass: Right [
        V := nil.
        Right class >> initialize [ | end | ' , spin , ' V := ''6'' ]
        version [ ^V ] ]'.
    watch value: [shop load: 'app'].  "=> #('44' '66')"

    "Reading a long file gives way as a rule, but not between two steps."
    shop at: 'long.st' put: (String streamContents: [:out |
        out << 'Object subclass: Long ['.
        1 to: 400 do: [:each | out << ' m'; print: each; << ' [ ^#(1 2) collect: [:x | x + 1] ]'].
        out << ']']).
    watch value: [
        shop run: 'Object subclass: Left [ version [ ^''7'' ] ]
            Smalltalk load: ''long.st''.
            Object subclass: Right [ version [ ^''7'' ] ]'].  "=> #('66' '77')"

    "Others run again after the last step, or when the script leaves before it."
    shop run: 'Object subclass: Early [ ] Early name. Early extend [ ]
        [#preempted printNl] forkAt: 50. #after printNl'.
    "=> #preempted"
    "=> #after"
    shop run: 'Object subclass: Early [ ] true ifTrue: [^nil]. Early extend [ ]'.
    [#preempted printNl] forkAt: 50.  "=> #preempted"

    "A load that is terminated between its steps is undone."
    loader := [shop run: 'Object subclass: Cut [ ] Semaphore new wait. Cut extend [ ]'] fork.
    [Smalltalk includesKey: #Cut] whileFalse: [1 milliSeconds wait].
    loader terminate.
    (Smalltalk includesKey: #Cut) printNl.  "=> false"
    #end printNl  "=> #end"
]
