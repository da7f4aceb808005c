"""Prints the nanoseconds that each operation takes, with its name, as operations.st does."""

import base64
import json
import re
import timeit
from collections.abc import Callable
from datetime import datetime

line = (
    '10.0.3.77 - - [14/Mar/2026:13:05:09 +0000] "GET /users/4711/orders?page=2 HTTP/1.1" 200 5120'
    ' "https://example.org/start" "Mozilla/5.0 (X11; Linux x86_64) Firefox/128.0" 37'
)
pattern = re.compile(r'^(\S+) \S+ \S+ \[([^\]]+)\] "(\w+) (\S+) [^"]*" (\d{3}) (\d+) "([^"]*)" "([^"]*)" (\d+)$')
record = (
    '{"id":4711,"name":"Ada Lovelace","tags":["a","bb","ccc"],"score":12.5,'
    '"address":{"city":"London","zip":"N1 9GU"},"active":true}'
)
records = "[" + ",".join([record] * 8000) + "]"
stamp = "2026-03-14T13:05:09.123456+01:00"
moment = datetime.fromisoformat(stamp)
accented = "Grüße aus Köln, 5 € " + line
long = accented * 5500
octets = line.encode()
digits = base64.b64encode(octets)
long_octets = long.encode()
long_digits = base64.b64encode(long_octets)

operations: dict[str, Callable[[], object]] = {
    "A regex on a log line, with its groups": lambda: (match := pattern.search(line)) and match.groups(),
    "Parsing a JSON record": lambda: json.loads(record),
    "Parsing 1 MB of JSON": lambda: json.loads(records),
    "Reading an ISO time": lambda: datetime.fromisoformat(stamp),
    "Writing an ISO time": moment.isoformat,
    "UTF-8 of an ASCII line": line.encode,
    "UTF-8 of a line with accents": accented.encode,
    "UTF-8 of 1 MB of ASCII": records.encode,
    "UTF-8 of 1 MB with accents": long.encode,
    "Base64 of a line": lambda: base64.b64encode(octets),
    "Base64 of a line, decoded": lambda: base64.b64decode(digits),
    "Base64 of 1 MB": lambda: base64.b64encode(long_octets),
    "Base64 of 1 MB, decoded": lambda: base64.b64decode(long_digits),
}
for name, operation in operations.items():
    count, seconds = timeit.Timer(operation, "import gc; gc.enable()").autorange()
    print(f"{seconds * 1e9 / count:.0f}\t{name}")
