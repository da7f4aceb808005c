Object subclass: LinksAccounts [
    "Users and their sessions. The database has only hashes of passwords and of sessions' tokens, so
     a copy of it lets nobody in."
    | db |

    LinksAccounts class >> on: aDatabase [ ^self new setDatabase: aDatabase ]
    LinksAccounts class >> sessionLength [ ^30 days ]

    setDatabase: aDatabase [ db := aDatabase ]

    signUp: name password: password [
        "Answer a session's token."
        | hash |
        (name matchesRegex: '[-.@_a-z0-9]{1,64}') ifFalse: [
            HttpError status: 400 signal: 'A name has up to 64 letters, digits and the signs - . @ _'].
        (password size between: 8 and: 1000) ifFalse: [HttpError status: 400 signal: 'A password has 8 to 1,000 characters'].
        hash := PasswordHash hash: password.
        [db execute: 'insert into accounts values (?, ?)' with: {name. hash}]
            on: ConstraintViolation
            do: [:error | HttpError status: 409 signal: 'That name is taken'].
        ^self openSessionFor: name
    ]

    logIn: name password: password [
        (PasswordHash verify: password against: (db value: 'select password from accounts where name = ?' with: {name}))
            ifFalse: [HttpError status: 401 signal: 'The name or the password is wrong'].
        ^self openSessionFor: name
    ]

    logOut: token [ db execute: 'delete from sessions where digest = ?' with: {self digestOf: token} ]

    nameFor: token [
        "Answer nil unless it is a session's."
        ^db value: 'select name from sessions where digest = ? and expires > ?' with: {self digestOf: token. DateAndTime now}
    ]

    "Private"

    openSessionFor: name [
        | token now |
        token := SecureRandom token.
        now := DateAndTime now.
        db transaction: [
            db execute: 'delete from sessions where name = ? and expires < ?' with: {name. now}.
            db execute: 'insert into sessions values (?, ?, ?)' with: {self digestOf: token. name. now + self class sessionLength}].
        ^token
    ]

    digestOf: token [ ^(SHA256 hashMessage: token) hex ]
]
