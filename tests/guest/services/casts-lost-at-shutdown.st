"Casts that are lost when a shutdown cannot wait for them are reported, and the program fails."
"options: --virtual-clock"

mail := (Service named: #mail workers: 1) on: #send do: [2 seconds wait]; start.
4 timesRepeat: [mail cast: #send].
Smalltalk shutDown: 0.
"exit: 1"
"stderr: the program ended without serving 2 casts to mail.send"
