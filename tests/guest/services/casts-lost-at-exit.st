"Casts that are lost when the program exits are reported, and the program fails."
"options: --virtual-clock"

mail := (Service named: #mail workers: 1) on: #send do: [2 seconds wait]; start.
4 timesRepeat: [mail cast: #send].
Smalltalk exit: 0.
"exit: 1"
"stderr: the program ended without serving 4 casts to mail.send"
