"thisContext is a read-only picture of the stack."

Object subclass: Witness [
    outer: first and: second [ ^self inner ]
    inner [ ^thisContext ]
    fromBlock [ ^[thisContext] value ]
    Witness class >> here [ ^thisContext ]
]

witness := Witness new.
context := witness outer: 'one' copy and: 2.
context printNl.  "=> Witness>>inner"
(context receiver == witness) printNl.  "=> true"
context lineNumber printNl.  "=> 5"
context fileName displayNl.  "=> context.st"
context sender selector printNl.  "=> #outer:and:"
context sender arguments printNl.  "=> #('one' 2)"
context sender sender sender printNl.  "=> nil"
witness fromBlock printNl.  "=> [] in Witness>>fromBlock"
witness fromBlock home printNl.  "=> Witness>>fromBlock"
Witness here printNl.  "=> Witness class>>here"
(thisProcess == Processor activeProcess) printNl.  "=> true"
