"Compiled code calls what perform: names. All that is out of the ordinary goes to the primitive."
Object subclass: Plain [
    one [ ^1 ]
    plus: number [ ^number + 1 ]
    caller [ ^thisContext sender selector ]
]
Plain subclass: Meddler [ perform: selector [ ^#meddled ] ]
Plain subclass: Forgiving [ doesNotUnderstand: aMessage [ ^aMessage selector ] ]
Object subclass: Asker [
    ask: anObject for: selector [ ^[anObject perform: selector] on: Error do: [:error | error class] ]
    ask: anObject for: selector with: argument [ ^anObject perform: selector with: argument ]
    askCaller [ ^Plain new perform: #caller ]
]
asker := Asker new.
answers := Set new.
20 timesRepeat: [
    answers add: {
        {Plain new. Meddler new. Forgiving new. 3. 'a'. #(1). 2.5. nil. $a} collect: [:each | asker ask: each for: #one].
        asker ask: Forgiving new for: #other.
        (asker ask: Plain for: #new) class.
        (asker ask: Plain new for: #plus:) inheritsFrom: Error.
        (asker ask: Plain new for: 3) inheritsFrom: Error.
        asker ask: Plain new for: #plus: with: 2.
        asker ask: 3 for: #+ with: 2.
        asker askCaller.
        #(1 -2) collect: #abs}].
answers size printNl.  "=> 1"
(answers anyOne first first: 4) printNl.  "=> an Array(1 #meddled 1 MessageNotUnderstood)"
answers anyOne allButFirst printNl.  "=> an Array(#other Plain true true 3 5 #askCaller #(1 2))"
Plain compile: 'one ^11'.
(asker ask: Plain new for: #one) printNl.  "=> 11"
