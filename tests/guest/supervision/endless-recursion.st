"A child that recurses without end is one more failure, and the VM goes on."
"no stress: it takes two million calls to overflow"

Object subclass: Abyss [ fall [ ^self fall + 1 ] ]

supervisor := Supervisor oneForOne.
supervisor child: #it do: [[Process receive in: [:call | call reply: call message value]] repeat].
supervisor start.
([(Process named: #it) call: [Abyss new fall]] on: CalleeEnded do: [:error | error reason class])
    printNl.  "=> StackOverflow"  "stderr: StackOverflow"
((Process named: #it) call: [#alive]) printNl.  "=> #alive"
