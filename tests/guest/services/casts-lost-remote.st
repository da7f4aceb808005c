"The end of the program waits for a cast to reach the other VM, and fails if it is turned away."

server := HttpServer new listenOn: 0; yourself.
(Service named: #mail at: 'http://127.0.0.1:' , server port printString) cast: #send.
"exit: 1"
"stderr: the program ended without serving 1 cast to mail.send"
