"The end of the program waits for casts, and for those that they lead to, but not for later ones."
"options: --virtual-clock"

mail := Service named: #mail workers: 1.
mail on: #send do: [:n | 1 second wait. n printNl. n = 2 ifTrue: [mail cast: #send with: 3]]; start.
noise := Service named: #noise workers: 1.
noise on: #make do: [1 second wait]; start.
[[500 milliSeconds wait. noise cast: #make] repeat] fork.

"An error that its caller did not stay for is logged."
mail on: #fail do: [5 milliSeconds wait. 1 / 0].
[mail call: #fail with: nil timeout: 1 milliSeconds] on: TimedOut do: [].
"stderr: mail.fail failed: ZeroDivide"

mail cast: #send with: 1; cast: #send with: 2.
"=> 1"
"=> 2"
"=> 3"
