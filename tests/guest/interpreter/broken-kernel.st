"A program that breaks the methods that the VM sends loses only the processes that meet them."
"no stress: each overflow takes millions of frames"

Object subclass: Abyss [ fall [ ^self fall + 1 ] ]
Process extend [ stackOverflowed [ ] ]
[Abyss new fall] forkAndWait.

BlockClosure class extend [ cannotReturn: aValue [ ^#ignored ] ]
Object extend [ escaper [ ^[^1] ] ]
3 escaper value printNl.  "=> #ignored"

Exception extend [ signal [ ^self signal ] ]
[nil foo] forkAndWait.
"stderr: the stack overflowed again in the handler"

'alive' displayNl.  "=> alive"
