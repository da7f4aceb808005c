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
    flag: #logRequests help: 'Log every request';
    parse.

Log format: #json.
place := (options at: #database) ifNil: [Smalltalk os environment at: 'DATABASE_URL' ifAbsent: ['links.db']].
site := LinksSite on: (Database open: place) webhook: (options at: #webhook).
(options at: #certificate) ifNotNil: [:file | site certificate: file key: ((options at: #key) ifNil: [file])].
(options at: #logRequests) ifTrue: [site logRequests].
site startOn: (options at: #port) host: (options at: #host).
Transcript showCr: 'listening on ' , site url.
site wait
