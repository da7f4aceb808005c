"A script with an error changes nothing, wherever in it the error is."

Smalltalk load: 'fixtures/Workshop.st'.
Workshop during: [:shop |
    | good state changes many |
    shop run: 'Object subclass: Account [
        | balance owner |
        Rate := 2.
        Account class [ | opened | opened [ ^opened ] new [ opened := #yes. ^super new ] ]
        initialize [ balance := 10. owner := #ann ]
        state [ ^{balance. owner. Rate. self class opened} ]
    ]
    Account subclass: Savings [ ]'.
    good := Savings new.
    state := [{
        good state. Savings instVarNames , Account instVarNames. Account classVarNames asArray.
        Account subclasses asArray. 3 respondsTo: #double.
        #(Extra tally) anySatisfy: [:name | Smalltalk includesKey: name]} printString].
    before := state value.
    before displayNl.
    "=> an Array(#(10 #ann 2 #yes) #(#balance #owner) #(#Rate) an Array(Savings) false false)"

    changes := 'Object subclass: Account [ | currency balance | Fee := 1. state [ ^#new ] ]
Account subclass: Extra [ ]
Integer extend [ double [ ^self * 2 ] ]
tally := 1.
'.
    many := ' ' join: ((1 to: 254) collect: [:each | 'v' , each printString]).
    {
        '3 + + 4'.
        'Absent subclass: Orphan [ ]'.
        'Absent extend [ ]'.
        'Object subclass: Twice [ | a a | ]'.
        'Savings subclass: Account [ ]'.
        'Account subclass: Savings [ | ' , many , ' | ]'.
        'Array extend [ | tag | ]'.
        'SmallInteger subclass: Savings [ ]'.
        'Object subclass: Late [ Ratio := 1 / 0. ]'.
        'Smalltalk load: ''absent.st'''
    } do: [:mistake |
        shop refuse: changes , mistake.
        state value = before ifFalse: [state value displayNl]].
    "=> script.st:5:5: expected an expression, but found '+'"
    "=> script.st:5:1: cannot define Orphan: its superclass Absent is not defined"
    "=> script.st:5:1: cannot extend Absent: there is no such class"
    "=> script.st:5:30: 'a' is declared twice"
    "=> script.st:5:1: cannot define Account: it would inherit from itself"
    "=> script.st:5:1: cannot define Savings: an object may have at most 255 instance variables"
    "=> script.st:5:1: cannot change the layout of Array, on which the VM relies: make a subclass"
    "=> script.st:5:1: cannot move Savings under SmallInteger, whose instances only the VM makes"
    "=> script.st:5:36: ZeroDivide: Division by zero"
    "=> cannot read absent.st: No such file or directory"

    "An error in a statement keeps its own class, and takes the definitions back too."
    [shop run: changes , 'nil foo'] failure printNl.  "=> #MessageNotUnderstood"
    (state value = before) printNl.  "=> true"

    "So it does with whatever the script has loaded."
    shop at: 'part.st' put: changes.
    shop refuse: 'Smalltalk load: ''part.st''. Smalltalk garbageCollect. Absent extend [ ]'.
    "=> script.st:1:54: cannot extend Absent: there is no such class"
    (state value = before) printNl.  "=> true"

    "An error that a handler resumes does not end the load."
    ([shop run: changes , '1 / 0'] on: ZeroDivide do: [:error | error resume: 7]) printNl.  "=> 7"
    {good state. 3 double. tally} printNl.  "=> #(#new 6 1)"

    "A way back that a statement has closed is not taken."
    shop run: 'Object subclass: Upper [ ] Upper subclass: Lower [ ]'.
    [shop run: 'Object subclass: Lower [ ] Lower subclass: #Upper. nil foo'] failure.
    {Upper superclass. Lower superclass} printNl  "=> an Array(Lower Object)"
    "stderr: a load that failed could not be undone"
]
