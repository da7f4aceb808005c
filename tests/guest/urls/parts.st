url := 'HTTPS://ada:p%40ss@Example.org:8443/a%20b/c.txt?x=1+2&x=3&flag#top' asZnUrl.
{url scheme. url username. url password. url host. url port. url fragment} printNl.
"=> #(#https 'ada' 'p@ss' 'example.org' 8443 'top')"
{url directory. url file. url queryAt: #x. url queryAt: #flag} printNl.
"=> #('a b' 'c.txt' #('1 2' '3') nil)"
url printNl.            "=> https://ada:p%40ss@example.org:8443/a%20b/c.txt?x=1+2&x=3&flag#top"

#('http://[::1]:80/a//b/' 'file:///tmp/%2F' 'mailto:ada@example.org?subject=hi' 'a/./b' 'a:1' '/')
    do: [:each | each asZnUrl printNl].
"=> http://[::1]:80/a//b/"
"=> file:///tmp/%2F"
"=> mailto:ada@example.org?subject=hi"
"=> a/b"
"=> a:1"
"=> /"

('example.org/a/' asUrl / 'b/c' ? (#k -> 'x&y') & (#n -> 2)) printNl.
"=> http://example.org/a/b/c?k=x%26y&n=2"
('http://example.org:80/?a=1&b=2' asUrl = 'example.org?b=2&a=1' asUrl) printNl.     "=> true"
'file:///tmp/a%20b' asUrl asFileReference basename printNl.                         "=> 'a b'"
['http://example.org:http' asUrl] on: ZnPortNotANumber do: [:e | e messageText displayNl].
"=> 'http' is not a port from 0 to 65535"

"What was parsed keeps its spelling and its order, even when other parts change."
url := 'http://h/a%3Bb;c?x=1&y=%3B;&x=a+b&&z#%2F/' asUrl.
url printNl.                                    "=> http://h/a%3Bb;c?x=1&y=%3B;&x=a+b&&z#%2F/"
(url / 'd e' ? (#y -> '+')) printNl.            "=> http://h/a%3Bb;c/d%20e?x=1&y=%3B;&x=a+b&&z&y=%2B#%2F/"
(url copy queryAt: #y put: #(2 3); queryRemoveKey: #x; yourself) printNl.
"=> http://h/a%3Bb;c?y=2&&z&y=3#%2F/"
(url copy in: [:twin | twin query at: 'z' put: '&'. twin]) printNl.
"=> http://h/a%3Bb;c?x=1&y=%3B;&x=a+b&&z=%26#%2F/"
('http://o/' asUrl / url) printNl.              "=> http://o/a%3Bb;c"
{'/a%3bb' asZnUrl = '/a;b' asZnUrl. '/a%3bb%7E' asZnUrl = '/%61%3Bb~' asZnUrl} printNl.
"=> #(false true)"

"A scheme needs no slashes, and a relative path stays relative."
(#('urn:isbn:0' 'javascript:go(1)' 'data:,a/../b' '../../a' './a:b' '?' '' '/.//a')
    reject: [:each | each asZnUrl asString = each]) printNl.                        "=> #()"
(#('urn:isbn:0' 'localhost:80/a' 'ada:pw@h' 'file:/a') collect: [:each | each asUrl scheme]) printNl.
"=> #(#urn #http #http #file)"
((' http://h' , String crlf) asUrl host: '::1') printNl.                             "=> http://[::1]/"

{
    ['http://[::1/' asUrl]. [url copy port: 70000]. [url copy scheme: 'http://evil/?'].
    ['file://other/a' asUrl asFileReference]. ['file:///a%2F..%2Fb' asUrl asFileReference]
} do: [:each | each on: Error do: [:e | e messageText displayNl]].
"=> ':1' is not a port from 0 to 65535"
"=> 70000 is not a port from 0 to 65535"
"=> 'http://evil/?' is not a scheme, such as https"
"=> file://other/a names a file on another machine"
"=> file:///a%2F..%2Fb has a slash inside the name of a file"
