"What GMP needs while it works counts against the heap's limit, though the result would fit."
"options: --max-heap 16M" "no stress: its integers take megabytes"

number := (1 << 16000000) - 3.
([number * (number + 1)] on: OutOfMemory do: [:error | #refused]) printNl.  "=> #refused"
(number * 1000003 // 1000003 = number) printNl.  "=> true"
