"Cases from RFC 3986, section 5.4."
base := 'http://a/b/c/d;p?q' asUrl.
#('g' 'g/' '/g' '//g/' '?y' '#s' '' '.' '..' '../g' '../..' '../../../g' 'g/../h' 'ftp://x/y')
    do: [:each | (base + each) printNl].
"=> http://a/b/c/g"
"=> http://a/b/c/g/"
"=> http://a/g"
"=> http://g/"
"=> http://a/b/c/d;p?y"
"=> http://a/b/c/d;p?q#s"
"=> http://a/b/c/d;p?q"
"=> http://a/b/c/"
"=> http://a/b/"
"=> http://a/b/g"
"=> http://a/"
"=> http://a/g"
"=> http://a/b/c/h"
"=> ftp://x/y"

"A link may have any scheme, and may be a ZnUrl itself."
{'g:h'. '?'. '../g' asZnUrl. 'g%3B' asZnUrl. '%2e%2E'} do: [:each | (base + each) printNl].
"=> g:h"
"=> http://a/b/c/d;p?"
"=> http://a/b/g"
"=> http://a/b/c/g%3B"
"=> http://a/b/"
