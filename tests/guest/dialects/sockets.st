Smalltalk load: '../web/fixtures/Certificates.st'.
listener := Socket newTCP listenOn: 0 backlogSize: 4; yourself.
{listener address asString. listener isValid. listener waitForAcceptFor: 0} printNl.  "=> #('127.0.0.1' true nil)"

client := Socket newTCP connectTo: (NetNameResolver addressForName: '127.0.0.1') port: listener localPort; yourself.
stream := ZdcSocketStream on: (listener waitForAcceptFor: 60).
{client dataAvailable. stream isDataAvailable. client isConnected} printNl.  "=> #(false false true)"
client sendData: 'tea'.
{stream peek. stream next: 2 into: (String new: 2). stream isDataAvailable. stream next} printNl.  "=> #(116 'te' true 97)"
stream nextPutAll: 'pot'; close.
buffer := String new: 2.
{client receiveDataInto: buffer. buffer. client isConnected. client receiveData} printNl.  "=> #(2 'po' true 't')"
([client waitForDataFor: 60] on: ConnectionClosed do: [client isConnected]) printNl.  "=> false"

"Zodiac's TLS verifies the name that the socket was opened to."
certificates := Certificates new.
both := certificates for: 'DNS:localhost' days: 1.
both contents: both contents , certificates key contents.
Smalltalk os environment at: 'SSL_CERT_FILE' put: certificates root fullName.
[2 timesRepeat: [ | secure |
    secure := ZdcSecureSocketStream on: (listener waitForAcceptFor: 60).
    [secure sslSession certificateName: both. secure accept; nextPutAll: 'secret'; close] on: NetworkError do: [nil]]] spawn.
#('localhost' '127.0.0.1') do: [:host |
    ([((ZdcSecureSocketStream openConnectionToHostNamed: host port: listener localPort) connect; upToEnd) asString]
        on: CertificateError do: [#refused]) printNl].
"=> 'secret'"  "=> #refused"
certificates delete
