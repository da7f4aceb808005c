"The ways in which binary decoders make numbers."
float := Float new: 2.
float basicAt: 2 put: 16r54442D18.
float basicAt: 1 put: 16r400921FB.
(float = Float pi) printNl.                                                     "=> true"
((Float new: 2) at: 1 put: 16r7FF00000; at: 2 put: 0; yourself) printNl.        "=> Float infinity"
[(Float new: 2) at: 1 put: -1] on: Error do: [:error | error messageText displayNl].
"=> -1 is not an unsigned integer of 32 bits"
[Float new: 3] on: Error do: [:error | error messageText displayNl].
"=> A Float has 2 words, not 3"

bytes := ByteArray new: 8.
(bytes signedLongLongAt: 1 put: -2; yourself) printNl.      "=> #[254 255 255 255 255 255 255 255]"
{bytes unsignedShortAt: 1. bytes signedLongAt: 1} printNl.  "=> #(65534 -2)"
(bytes doubleAt: 1 put: 1.5; yourself) printNl.             "=> #[0 0 0 0 0 0 248 63]"
(bytes floatAt: 5) printNl.                                 "=> 1.9375"

"The words may come in either order, again, and after the float has grown old."
float := Float new: 2.
float at: 2 put: 5; at: 2 put: 0.
Smalltalk garbageCollect.
float at: 1 put: 16r3FF80000.
{float. float + 1. float = 1.5. (Set with: 1.5) includes: float} printNl.  "=> #(1.5 2.5 true true)"
([float at: 1 put: 0] on: Error do: [:error | float]) printNl.  "=> 1.5"
