Smalltalk load: 'fixtures/Certificates.st'.
certificates := Certificates new.
good := certificates for: 'DNS:localhost,IP:127.0.0.1' days: 2.
large := SecureRandom bytes: 3000000.

server := HttpServer new certificate: good key: certificates key; yourself.
server get: '/' do: [:request | request isSecure].
server post: '/echo' do: [:request | request bytes].
server get: '/plain' do: [HttpResponse redirectTo: 'http://127.0.0.1:1/'].
server webSocket: '/chat' do: [:socket | socket send: socket receive reversed].
server listenOn: 0.
url := 'https://localhost:' , server port printString.

"Nothing trusts the new authority until it is told to."
([HttpClient get: url] on: CertificateError do: [:error | error messageText includesSubstring: 'local issuer']) printNl.  "=> true"
((HttpClient new trust: certificates root) get: url) json printNl.  "=> true"
Smalltalk os environment at: 'SSL_CERT_FILE' put: certificates root fullName.
((HttpClient post: url , '/echo' body: large) bytes = large) printNl.  "=> true"
(Program run: {'curl'. '-sS'. '--noproxy'. '*'. '--cacert'. certificates root fullName. url}) output displayNl.  "=> true"
((WebSocket connectTo: 'wss://127.0.0.1:' , server port printString , '/chat') send: 'live'; receive) displayNl.  "=> evil"
([HttpClient get: url , '/plain'] on: HttpClientError do: [:error | error messageText copyAfter: $ ]) displayNl.
"=> redirects from https to plain http, at 127.0.0.1:1"

"A client that speaks plain HTTP, or says nothing, harms no other."
silent := Socket connectTo: 'localhost' port: server port.
([HttpClient get: 'http://localhost:' , server port printString] on: NetworkError do: [#refused]) printNl.  "=> #refused"
(HttpClient get: url) status printNl.  "=> 200"
silent close.
server stop; wait.

{certificates for: 'DNS:localhost' days: -1. certificates selfSigned. certificates for: 'DNS:elsewhere.example' days: 2}
    with: #('expired' 'self-signed' 'name')
    do: [:certificate :reason | | refusals |
        server := HttpServer new certificate: certificate key: certificates key; listenOn: 0; yourself.
        refusals := {[HttpClient get: 'https://localhost:' , server port printString]. [Socket connectSecurelyTo: 'localhost' port: server port]}
            collect: [:each | each on: CertificateError do: [:error | error messageText]].
        refusals last displayNl.
        (refusals first includesSubstring: reason) printNl.
        server stop; wait].
"=> The certificate is refused: certificate has expired"  "=> true"
"=> The certificate is refused: self-signed certificate"  "=> true"
"=> The certificate is refused: hostname mismatch"        "=> true"

"A plain connection goes over to TLS. An end that TLS has not announced is an error."
listener := ServerSocket listenOn: 0.
[#(false true) do: [:isCut | | socket |
    socket := listener accept.
    socket receive; send: 'go'; acceptSecurelyWith: (TlsContext certificate: good key: certificates key); send: 'secret'; receive.
    socket resetsOnClose: isCut; close]] spawn.
2 timesRepeat: [ | socket |
    socket := Socket connectTo: 'localhost' port: listener port.
    socket send: 'STARTTLS'; receive; secureFor: 'localhost'.
    {socket receive asString. [socket send: 'bye'; receive] on: ConnectionClosed do: [#cut]} printNl].
"=> #('secret' #[])"
"=> #('secret' #cut)"

([HttpServer new certificate: good key: good] on: TlsError do: [:error | error messageText beginsWith: 'Cannot use the PEM key']) printNl.  "=> true"
certificates delete
