url := 'HTTPS://ada:p%40ss@Example.org:8443/a%20b/c.txt?x=1+2&x=3&flag#top' asZnUrl.
{url scheme. url username. url password. url host. url port. url fragment} printNl.
"=> #(#https 'ada' 'p@ss' 'example.org' 8443 'top')"
{url directory. url file. url queryAt: #x. url queryAt: #flag} printNl.
"=> #('a b' 'c.txt' #('1 2' '3') nil)"
url printNl.            "=> https://ada:p%40ss@example.org:8443/a%20b/c.txt?x=1%202&x=3&flag#top"

#('http://[::1]:80/a//b/' 'file:///tmp/%2F' 'mailto:ada@example.org?subject=hi' 'a/./b' 'a:1' '')
    do: [:each | each asZnUrl printNl].
"=> http://[::1]:80/a//b/"
"=> file:///tmp/%2F"
"=> mailto:ada@example.org?subject=hi"
"=> /a/b"
"=> /a:1"
"=> /"

('example.org/a/' asUrl / 'b/c' ? (#k -> 'x&y') & (#n -> 2)) printNl.
"=> http://example.org/a/b/c?k=x%26y&n=2"
('http://example.org:80/?a=1&b=2' asUrl = 'example.org?b=2&a=1' asUrl) printNl.     "=> true"
'file:///tmp/a%20b' asUrl asFileReference basename printNl.                         "=> 'a b'"
['http://example.org:http' asUrl] on: ZnPortNotANumber do: [:e | e messageText displayNl].
"=> 'http' is not a port from 0 to 65535"
