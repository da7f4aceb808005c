Object subclass: PasswordHash [
    "What to store in place of a password: scrypt, with a new salt each time. A hash takes 32 MB and
     a fraction of a second on a worker thread. One core is left to the VM, so others wait their turn.
     The text has its costs in it, so it still verifies when later ones are higher."
    Turns := nil.

    PasswordHash class >> hash: password [
        | salt |
        salt := SecureRandom bytes: 16.
        ^self textFor: self costs salt: salt key: (self keyFor: password salt: salt costs: self costs size: 32)
    ]

    PasswordHash class >> verify: password against: aHash [
        "With nil for a user who does not exist, it takes the same time and answers false."
        | parts key |
        aHash ifNil: [self hash: password. ^false].
        parts := self partsOf: aHash.
        key := parts last.
        ^key constantTimeEquals: (self keyFor: password salt: parts second costs: parts first size: key size)
    ]

    PasswordHash class >> needsRehash: aHash [
        "Answer whether it was made with other costs than a new one would be."
        ^(self partsOf: aHash) first ~= self costs
    ]

    "Private"

    PasswordHash class >> costs [
        "The logarithm of N, then r and p."
        ^#(15 8 3)
    ]

    PasswordHash class >> textFor: costs salt: salt key: key [
        ^('$scrypt$ln={1},r={2},p={3}$' format: costs) , (self encode: salt) , '$' , (self encode: key)
    ]

    PasswordHash class >> encode: bytes [ ^bytes base64Encoded copyWithoutAll: '=' , String crlf ]

    PasswordHash class >> decode: text [ ^(text , ('=' repeat: text size negated \\ 4)) base64Decoded ]

    PasswordHash class >> partsOf: aHash [
        "The error does not quote the text, which may be a password given in the wrong place."
        | match |
        match := aHash isString ifTrue: [
            '^\$scrypt\$ln=(?<n>\d\d?),r=(?<r>\d\d?),p=(?<p>\d\d?)\$(?<salt>[A-Za-z0-9+/]{2,200})\$(?<key>[A-Za-z0-9+/]{22,86})$'
                asRegex match: aHash].
        match ifNil: [^InvalidArgument signal: 'This is not a text that PasswordHash hash: has made'].
        ^{#(n r p) collect: [:each | (match at: each) asInteger]. self decode: (match at: #salt). self decode: (match at: #key)}
    ]

    PasswordHash class >> keyFor: password salt: salt costs: costs size: size [
        "One keyboard may compose an accent where another does not."
        | secret call key |
        secret := Module bytesOf: (password isString ifTrue: [password asNFC] ifFalse: [password]).
        Module openCrypto.
        call := OutsideCall hash: 'scrypt'.
        call during: [
            key := call waiting: [self turns critical: [self scrypt: secret salt: salt costs: (costs copyWith: size)]].
            key size].
        ^key
    ]

    PasswordHash class >> turns [
        <atomic>
        Turns ifNil: [
            Turns := Semaphore new.
            (Module coreCount - 1 max: 1) timesRepeat: [Turns signal]].
        ^Turns
    ]

    PasswordHash class >> scrypt: secret salt: salt costs: costs [
        <primitive: 'cryptoScrypt'>
        ^InvalidArgument signal: 'The costs of this password hash are out of range'
    ]
]
