"The bad clients of bench/isolation: clients.st PORT SECONDS COUNT PATH. Each makes one request after
 another, and reads nothing for two seconds. It prints how many of them the server turned away."
port := Smalltalk arguments first asInteger.
duration := Smalltalk arguments second asInteger seconds.
path := Smalltalk arguments fourth.
isUpload := path = '/upload'.
head := String crlf join: {
    (isUpload ifTrue: ['POST '] ifFalse: ['GET ']) , path , ' HTTP/1.1'.
    'Host: localhost'.
    'Content-Length: ' , (isUpload ifTrue: ['8000000'] ifFalse: ['0']). ''. ''}.
partialBody := ByteArray new: (isUpload ifTrue: [7000000] ifFalse: [0]).
refused := 0.

wasRefused := [:socket |
    (socket receiveWithin: 100 milliSeconds) ifNil: [false] ifNotNil: [:first |
        | size bytes |
        size := first size.
        [size < 5000000 and: [(bytes := socket receiveWithin: 100 milliSeconds) notNil and: [bytes notEmpty]]]
            whileTrue: [size := size + bytes size].
        (first at: 10 ifAbsent: [0]) = $5 value or: [bytes notNil and: [bytes isEmpty]]]].

Smalltalk arguments third asInteger timesRepeat: [
    [[| socket |
      socket := Socket connectTo: '127.0.0.1' port: port.
      ([socket send: head.
        1 to: partialBody size by: 50000 do: [:start | socket send: (partialBody first: 50000)].
        2 seconds wait.
        wasRefused value: socket] on: NetworkError do: [true]) ifTrue: [refused := refused + 1].
      socket close] repeat] spawn].
duration wait.
refused printNl
