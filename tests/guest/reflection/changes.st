try := [:block | (block on: Error do: [:error | error messageText lines first]) displayNl].

Object subclass: #Account instanceVariableNames: 'balance' classVariableNames: 'Rate' package: 'Bank'.
(Account compile: 'balance ^balance' classified: 'accessing') printNl.  "=> #balance"
Account compile: 'balance: n balance := n'.
Account class compile: 'rate ^Rate ifNil: [Rate := 2]'.
account := Account new balance: 5.
{account balance. Account rate. Account category} printNl.  "=> #(5 2 #Bank)"
(Account methodsInProtocol: #accessing) first sourceCode displayNl.  "=> balance ^balance"

"A call site that has run sees each change."
peek := [account balance].
peek value printNl.  "=> 5"
Account compile: 'balance ^balance * 2'.
peek value printNl.  "=> 10"
method := Account >> #balance.
Account removeSelector: #balance.
try value: peek.  "=> an Account does not understand #balance"
Account addSelector: #balance withMethod: method.
peek value printNl.  "=> 10"

"Instances keep their variables by name, and the class its methods and class variables."
Account addInstVarNamed: 'owner'.
(Object << #Account) slots: #(id owner balance); sharedVariables: #(Rate); install.
{account balance. account instVarAt: 3. Account rate} printNl.  "=> #(10 5 2)"
Account removeInstVarNamed: 'id'.
{account balance. Account instSize} printNl.  "=> #(10 2)"
Account class instanceVariableNames: 'opened'.
Account class compile: 'open ^opened := (opened ifNil: [0]) + 1'.
{Account open. Account open} printNl.  "=> #(1 2)"

"An anonymous class is no global."
mock := Account newAnonymousSubclass.
mock compile: 'balance ^#mocked'.
{mock new balance. mock isAnonymous. Smalltalk includesKey: mock name} printNl.  "=> #(#mocked true false)"

((Object variableByteSubclass: #Blob instanceVariableNames: '' classVariableNames: '' package: 'Bank')
    new: 3) basicSize printNl.  "=> 3"

(Trait << #TGreeting) install compile: 'greet ^#hello'; compile: 'wave ^#wave'.
(Object << #Host) traits: TGreeting - #(wave) @ {#welcome -> #greet}; install.
Host selectors printNl.  "=> #(#greet #welcome)"
{Host new welcome. (Host >> #greet) isFromTrait. Host usesTrait: TGreeting} printNl.  "=> #(#hello true true)"
try value: [TGreeting new].  "=> TGreeting is a trait, and only a class that uses it has instances"

Account removeFromSystem.
{Smalltalk includesKey: #Account. account class isObsolete. account balance} printNl.  "=> #(false true 10)"

"A mistake is an error that a program can catch, and changes nothing."
([Host compile: 'greet ^(1 +'] on: CodeError do: [:error | #caught]) printNl.  "=> #caught"
Host new greet printNl.  "=> #hello"
([Host superclass: Host] on: CodeError do: [:error | Host superclass]) printNl.  "=> Object"
([Array addInstVarNamed: 'x'] on: CodeError do: [:error | Array instSize]) printNl.  "=> 0"
try value: [Object subclass: #'two words'].  "=> 'two words' is not a valid name"
try value: [Host addInstVarNamed: '1st'].  "=> '1st' is not a valid name"
try value: [Array removeFromSystem].  "=> Array belongs to the library, and cannot be removed"

(Smalltalk compiler evaluate: '| a | a := 3. a * a') printNl.  "=> 9"
(Smalltalk compiler evaluate: '#(1 2) do: [:each | ^each]. 0') printNl.  "=> 1"
(Smalltalk compiler evaluate: '') printNl.  "=> nil"
(Smalltalk compiler receiver: account; evaluate: 'balance') printNl.  "=> 5"
(Smalltalk compiler failBlock: [#failed]; evaluate: '3 +') printNl.  "=> #failed"
(Smalltalk compiler evaluate: (1 -> #(2 $3)) storeString) printNl.  "=> 1->#(2 $3)"
