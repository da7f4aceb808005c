"Random numbers and UUIDs."

failure := [:block | (block on: Error do: [:error | error description]) displayNl].

"The published first output of SplitMix64 for the seed 0 is 16rE220A8397B1DCDAF."
(((Random seed: 0) nextInteger: 1 << 32) - 1 = 16r7B1DCDAF) printNl.  "=> true"
(((Random seed: 7) next: 5) = ((Random new seed: 7) next: 5)) printNl.  "=> true"
((Random seed: 7) next = (Random seed: 8) next) printNl.  "=> false"
(Random new next = Random new next) printNl.  "=> false"

random := Random seed: 1.
(random copy next = random next) printNl.  "=> true"
((1 to: 100) collect: [:each | random nextIntegerBetween: -1 and: 2]) asSet sorted printNl.
"=> #(-1 0 1 2)"
((random next: 100) allSatisfy: [:each | each > 0 and: [each < 1]]) printNl.  "=> true"
large := (1 to: 20) collect: [:each | random nextInteger: 1e30].
{large max between: 1e29 and: 1e30. large min >= 1. large asSet size} printNl.  "=> #(true true 20)"
failure value: [random nextInteger: 0].  "=> DomainError: There is no integer from 1 to 0"
failure value: [Random basicNew next].  "=> Error: This Random has no seed"

draw := [SharedRandom globalGenerator seed: 3. 1e15 atRandom].
(draw value = draw value) printNl.  "=> true"

uuid := UUID new.
{uuid asString at: 15. '89ab' includes: (uuid asString at: 20). uuid = UUID new} printNl.
"=> #($4 true false)"
{(UUID fromString: uuid asString) = uuid. (UUID fromString36: uuid asString36) = uuid} printNl.
"=> #(true true)"
UUID nilUUID printNl.  "=> 00000000-0000-0000-0000-000000000000"
failure value: [UUID fromString: '12'].  "=> Error: '12' is not a UUID, which has 32 hex digits"
