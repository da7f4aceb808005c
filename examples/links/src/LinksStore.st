Object subclass: LinksStore [
    "The links, and the notices of them that have yet to be delivered. Its SQL suits both engines."
    | db |

    LinksStore class >> on: aDatabase [ ^self new setDatabase: aDatabase ]

    setDatabase: aDatabase [
        "Of two VMs that make the tables at once, PostgreSQL may refuse the second."
        db := aDatabase.
        [self makeTables] on: DatabaseError do: [:error | self makeTables]
    ]

    makeTables [
        db execute: '
            create table if not exists accounts (name text primary key, password text not null);
            create table if not exists sessions (
                digest text primary key, name text not null references accounts, expires timestamptz not null);
            create table if not exists links (
                code text primary key, url text not null, owner text not null references accounts,
                visits bigint not null, made timestamptz not null);
            create index if not exists links_by_owner on links (owner, made);
            create table if not exists notices (
                code text primary key references links, attempts integer not null, due timestamptz not null)'
    ]

    "Links"

    add: url for: owner noticing: isNoticed [
        "Answer its code. The notice is part of the same transaction, so no crash can lose one."
        | code now |
        code := SecureRandom token: 6.
        now := DateAndTime now.
        db transaction: [
            db execute: 'insert into links values (?, ?, ?, 0, ?)' with: {code. url. owner. now}.
            isNoticed ifTrue: [db execute: 'insert into notices values (?, 0, ?)' with: {code. now}]].
        ^code
    ]

    urlAt: code [ ^db value: 'select url from links where code = ?' with: {code} ]

    linksOf: owner [
        ^db query: 'select code, url, visits from links where owner = ? order by made desc limit 100' with: {owner}
    ]

    addVisits: aBag [
        db transaction: [
            aBag doWithOccurrences: [:code :count |
                db execute: 'update links set visits = visits + ? where code = ?' with: {count. code}]]
    ]

    "Notices"

    dueNotices [
        ^db query: 'select code, url, attempts from notices join links using (code) where due <= ? order by due limit 50'
            with: {DateAndTime now}
    ]

    removeNotice: code [ db execute: 'delete from notices where code = ?' with: {code} ]

    postponeNotice: code by: aDuration [
        db execute: 'update notices set attempts = attempts + 1, due = ? where code = ?' with: {DateAndTime now + aDuration. code}
    ]
]
