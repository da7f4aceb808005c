"Classes are objects, and the class side inherits as the instance side does."

Object subclass: Animal [
    Animal class [ | born | ]
    Animal class >> new [ born := self born + 1. ^super new ]
    Animal class >> born [ ^born ifNil: [0] ]
    sound [ ^'...' ]
    describe [ ^self class name , ' says ' , self sound ]
]
Animal subclass: Dog [
    sound [ ^'woof' , super sound ]
    fromBlock [ ^[[super sound] value] value ]
    cascade [ ^super yourself; sound ]
    missing [ ^super bark ]
    bark [ ^'woof' ]
]
Dog subclass: Puppy [ sound [ ^'little ' , super sound ] ]

Puppy class printNl.  "=> Puppy class"
Puppy class class printNl.  "=> Metaclass"
(Metaclass class class == Metaclass) printNl.  "=> true"
Puppy class superclass printNl.  "=> Dog class"
ProtoObject class superclass printNl.  "=> Class"
ProtoObject superclass printNl.  "=> nil"

"super starts above the method's class, and not above the receiver's."
Puppy new describe displayNl.  "=> Puppy says little woof..."
Puppy new fromBlock displayNl.  "=> ..."
Puppy new cascade displayNl.  "=> ..."
([Dog new missing] on: MessageNotUnderstood do: [:error | error message selector]) printNl.
"=> #bark"

"Each class has its own copy of a class-instance variable."
{Animal born. Dog born. Puppy born} printNl.  "=> #(0 1 3)"
