"Any code can name the parser's primitives, in any order and with anything."
Object subclass: Probe [
    make: head body: body [ <primitive: 'httpRequestParser'> ^#failed ]
    feed: parser with: bytes [ <primitive: 'httpFeed'> ^#failed ]
    head: parser [ <primitive: 'httpReadHead'> ^#failed ]
    body: parser [ <primitive: 'httpReadBody'> ^#failed ]
    refusal: parser [ <primitive: 'httpRefusal'> ^#failed ]
    join: pieces [ <primitive: 'httpJoin'> ^#failed ]
    release: parser [ <primitive: 'httpRelease'> ^#failed ]
]

probe := Probe new.
(probe make: -1 body: 0) printNl.                  "=> #failed"
(probe head: 3) printNl.                           "=> #failed"
parser := probe make: 100 body: 0.
{probe body: parser. probe refusal: parser. probe feed: parser with: 'text'} printNl.
"=> #(nil #(0 '') #failed)"
probe feed: parser with: ('GET / HTTP/1.0' , String crlf , String crlf) utf8Encoded.
{probe body: parser. probe head: parser} printNl.  "=> #(#[] nil)"
probe release: parser.
{probe head: parser. probe release: parser} printNl.  "=> #(#failed #failed)"

(probe join: {'é'. nil. -1. #[0]}) printNl.        "=> #[195 169 45 49 0]"
(probe join: {1/2}) printNl.                       "=> #failed"
