"The vectors are those of FIPS 180, RFC 1321, RFC 4231 and RFC 7914."
"no stress: it hashes a million bytes"

(MD5 hashMessage: 'abc') hex displayNl.   "=> 900150983cd24fb0d6963f7d28e17f72"
(SHA1 hashMessage: 'abc') hex displayNl.  "=> a9993e364706816aba3e25717850c26c9cd0d89d"
(SHA256 hashMessage: 'abc') hex displayNl.
"=> ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
(SHA512 new hashMessage: 'abc' asByteArray) hex displayNl.
"=> ddaf35a193617abacc417349ae20413112e6fa4e89a97ea20a9eeee64b55d39a2192992a274fc1a836ba3c23a3feebbd454d4423643ce80e2a9ac94fa54ca49f"

million := String new: 1000000 withAll: $a.
{SHA256 hashMessage: million. SHA256 hashStream: million readStream} asSet do: [:each | each hex displayNl].
"=> cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0"
((SHA256 hashMessage: 'é€') = (SHA256 hashMessage: #[195 169 226 130 172])) printNl.  "=> true"

((HMAC on: SHA256) key: 'Jefe'; digestMessage: 'what do ya want for nothing?') hex displayNl.
"=> 5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843"
(SHA256 hmac key: (ByteArray new: 131 withAll: 16rAA); digestMessage: 'Test Using Larger Than Block-Size Key - Hash Key First') hex displayNl.
"=> 60e431591ee0b67f0d8a26aacbf5b77f8e0bc6213728c5140546040f0ee37f54"
(MD5 hmac key: ''; digestMessage: '') hex displayNl.  "=> 74e6f7298a9c2d168935f58c001bad88"

{[SHA256 hashMessage: 7]. [(HMAC on: SHA1) digestMessage: 'a']. [HMAC on: Object]. [SecureRandom bytes: -1]}
    do: [:each | each on: Error do: [:error | error messageText displayNl]].
"=> Expected a String or a ByteArray, not a SmallInteger"
"=> Send key: to an HMAC before it digests anything"
"=> An HMAC is on a hash function, such as SHA256, not Object"
"=> Expected a count of bytes, not -1"

{'ab' constantTimeEquals: #[97 98]. 'ab' constantTimeEquals: 'abc'. '' constantTimeEquals: ''} printNl.  "=> #(true false true)"
((1 to: 50) collect: [:each | SecureRandom token]) asSet size printNl.  "=> 50"
(SecureRandom bytes: 70000) asSet size printNl.  "=> 256"
((1 to: 300) collect: [:each | SecureRandom below: 5]) asSet sorted printNl.  "=> #(0 1 2 3 4)"

published := '$scrypt$ln=10,r=8,p=16$TmFDbA$' , ((ByteArray readHexFrom:
    'fdbabe1c9d3472007856e7190d01e9fe7c6ad7cbc8237830e77376634b373162') base64Encoded copyWithout: $=).
{PasswordHash verify: 'password' against: published. PasswordHash verify: 'Password' against: published} printNl.
"=> #(true false)"

ticks := 0.
ticker := [[1 milliSeconds wait. ticks := ticks + 1] repeat] fork.
stored := PasswordHash hash: 'caf' , 16rE9 asCharacter asString.
ticker terminate.
{ticks > 0. PasswordHash verify: 'cafe' , 16r301 asCharacter asString against: stored} printNl.  "=> #(true true)"
{PasswordHash needsRehash: stored. PasswordHash needsRehash: published} printNl.  "=> #(false true)"
(PasswordHash verify: 'secret' against: nil) printNl.  "=> false"
{'secret'. published copyReplaceAll: 'ln=10' with: 'ln=40'} do: [:each |
    [PasswordHash verify: 'secret' against: each] on: InvalidArgument do: [:error | error messageText displayNl]].
"=> This is not a text that PasswordHash hash: has made"
"=> The costs of this password hash are out of range"
