Object subclass: Cells [ <shape: #pointer> | label | ]
Object subclass: Octets [ <shape: #byte> ]
Object subclass: Quads [ <shape: #word> ]
Object subclass: Longs [ <shape: #doubleWord> ]

try := [:block | (block on: Error do: [:error | error messageText]) displayNl].

cells := Cells new: 2.
cells at: 2 put: #two.
{cells size. cells at: 1. cells at: 2. cells instVarAt: 1} printNl.  "=> #(2 nil #two nil)"
try value: [cells at: 0].  "=> Index 0 is not between 1 and 2 in a Cells"
try value: [cells at: 3 put: 1].  "=> Index 3 is not between 1 and 2 in a Cells"
try value: [cells at: 'one'].  "=> only integers should be used as indices"
try value: [(Cells new: 0) at: 1].  "=> Index 1 is out of bounds in a Cells"
try value: [3 at: 1].  "=> Instances of SmallInteger are not indexable"
try value: [Object new: 1].  "=> Object cannot have variable sized instances"
try value: [Cells new: -1].  "=> The size of a Cells must be an Integer that is not negative, not -1"
try value: [SmallInteger basicNew].  "=> Only the VM makes instances of SmallInteger"

"Each raw format takes its largest value, and refuses the next."
try value: [(Octets new: 1) at: 1 put: 255; at: 1].  "=> 255"
try value: [(Octets new: 1) at: 1 put: 256].  "=> Improper store: an Octets cannot hold 256"
try value: [(Octets new: 1) at: 1 put: -1].  "=> Improper store: an Octets cannot hold -1"
try value: [(Quads new: 1) at: 1 put: 16rFFFFFFFF; at: 1].  "=> 4294967295"
try value: [(Quads new: 1) at: 1 put: 16r100000000].  "=> Improper store: a Quads cannot hold 4294967296"
try value: [(Longs new: 1) at: 1 put: 2 ** 64 - 1; at: 1].  "=> 18446744073709551615"
try value: [(Longs new: 1) at: 1 put: 2 ** 64].  "=> Improper store: a Longs cannot hold 18446744073709551616"

"A string widens in place, and its copy has characters of its own."
text := 'abc' copy.
text basicAt: 2 put: $λ.
other := text shallowCopy.
other basicAt: 1 put: $x.
{text. other} printNl.  "=> #('aλc' 'xλc')"
