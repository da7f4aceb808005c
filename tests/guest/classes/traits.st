"A trait's methods and variables act as if they were written in the class that uses it."

Smalltalk load: 'fixtures/greetings'.

"A requirement does not hide the inherited method that meets it."
Knight new greet displayNl.  "=> Good day, friend"
Knight new leave displayNl.  "=> Farewell, and bye"
{Knight new kneel. Butler new bow. Knight isPolite} printNl.  "=> #(2 1 true)"

"The class's own method wins, an alias keeps the trait's, and an exclusion drops it."
Butler new greet displayNl.  "=> Good day, friend!"
Butler new leave displayNl.  "=> bye"

"A change to a trait reaches its users, through other traits too."
knight := Knight new.
knight bow.
TPolite extend [
    | hat |
    greet [ ^'Hail' ]
    doff [ hat := #off. ^{hat. bows} ]
]
{knight greet. Butler new greet} printNl.  "=> #('Hail' 'Hail!')"
knight doff printNl.  "=> #(#off 1)"
