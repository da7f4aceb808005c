#!/usr/bin/env spyglass
"A link shortener. See README.md, or --help."

Smalltalk load: 'src'.

options := CommandLine new
    name: 'links' summary: 'Shortens links, and counts their visits.';
    option: #port default: 8080 help: 'Where to listen. 0 picks a free one';
    option: #host default: '127.0.0.1' help: 'The address to listen on';
    option: #database default: nil help: 'An SQLite file or a postgresql:// URL (default: $DATABASE_URL, or links.db)';
    option: #webhook default: nil help: 'A URL to tell of each new link';
    option: #certificate default: nil help: 'A PEM file, to serve HTTPS';
    option: #key default: nil help: 'Its key, if that is in another file';
    option: #cores default: 1 help: 'How many cores to serve on. 0 is all';
    option: #nats default: nil help: 'A nats:// URL, through which several VMs share the calls of the webhook';
    flag: #logRequests help: 'Log every request';
    parse.

Log format: #json.
place := (options at: #database) ifNil: [Smalltalk os environment at: 'DATABASE_URL' ifAbsent: ['links.db']].
makeSite := [
    | site |
    site := LinksSite on: (Database open: place) webhook: (options at: #webhook).
    (options at: #certificate) ifNotNil: [:file | site certificate: file key: ((options at: #key) ifNil: [file])].
    (options at: #logRequests) ifTrue: [site logRequests].
    site].
cores := (options at: #cores) = 0 ifTrue: [Isolate coreCount] ifFalse: [options at: #cores].
host := options at: #host.

first := makeSite value startOn: (options at: #port) host: host shared: cores > 1; notifyThrough: (options at: #nats); yourself.
port := first port.
others := Supervisor oneForOne backoffFrom: 100 milliSeconds to: 5 seconds; yourself.
2 to: cores do: [:each | others child: nil isolated: [makeSite value startOn: port host: host shared: true; wait]].
others start.
Transcript showCr: 'listening on ' , first url.
first wait
