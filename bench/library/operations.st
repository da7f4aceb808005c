"Prints the nanoseconds that each operation takes, with its name, as operations.py does."
line := '10.0.3.77 - - [14/Mar/2026:13:05:09 +0000] "GET /users/4711/orders?page=2 HTTP/1.1" 200 5120 "https://example.org/start" "Mozilla/5.0 (X11; Linux x86_64) Firefox/128.0" 37'.
pattern := '^(\S+) \S+ \S+ \[([^\]]+)\] "(\w+) (\S+) [^"]*" (\d{3}) (\d+) "([^"]*)" "([^"]*)" (\d+)$' asRegex.
record := '{"id":4711,"name":"Ada Lovelace","tags":["a","bb","ccc"],"score":12.5,"address":{"city":"London","zip":"N1 9GU"},"active":true}'.
records := '[' , (',' join: (Array new: 8000 withAll: record)) , ']'.
stamp := '2026-03-14T13:05:09.123456+01:00'.
moment := stamp asDateAndTime.
accented := 'Grüße aus Köln, 5 € ' , line.
long := '' join: (Array new: 5500 withAll: accented).
bytes := line utf8Encoded.
digits := bytes base64Encoded.
longBytes := long utf8Encoded.
longDigits := longBytes base64Encoded.

{'A regex on a log line, with its groups' -> [(pattern match: line) groups].
 'Parsing a JSON record' -> [Json parse: record].
 'Parsing 1 MB of JSON' -> [Json parse: records].
 'Reading an ISO time' -> [stamp asDateAndTime].
 'Writing an ISO time' -> [moment printString].
 'UTF-8 of an ASCII line' -> [line utf8Encoded].
 'UTF-8 of a line with accents' -> [accented utf8Encoded].
 'UTF-8 of 1 MB of ASCII' -> [records utf8Encoded].
 'UTF-8 of 1 MB with accents' -> [long utf8Encoded].
 'Base64 of a line' -> [bytes base64Encoded].
 'Base64 of a line, decoded' -> [digits base64Decoded].
 'Base64 of 1 MB' -> [longBytes base64Encoded].
 'Base64 of 1 MB, decoded' -> [longDigits base64Decoded]} do: [:each | | count time |
    count := 1.
    [(time := Time nanosecondsToRun: [count timesRepeat: [each value value]]) < 100000000] whileTrue: [count := count * 2].
    Transcript print: time // count; tab; showCr: each key]
