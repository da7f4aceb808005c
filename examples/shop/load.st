#!/usr/bin/env spyglass
"Usage: spyglass load.st URL RATE SECONDS [SEED]. Sends the shop RATE requests a second, at random.

 The load is open: a slow answer never holds back the next request, and each is timed from when it
 was meant to go. One in ten is an order. It prints the times of the others, in milliseconds."

Smalltalk arguments size < 3 ifTrue: [
    Stdio stderr << 'usage: spyglass load.st URL RATE SECONDS [SEED]'; lf; flush.
    Smalltalk exit: 2].
url := Smalltalk arguments first.
gap := 1e9 / Smalltalk arguments second asNumber.
random := Random seed: (Smalltalk arguments at: 4 ifAbsent: ['1']) asInteger.

send := [:isOrder :product :due |
    [| response |
     response := isOrder
        ifTrue: [HttpClient post: url , '/orders/' , product body: '']
        ifFalse: [HttpClient get: url , '/products/' , product].
     response isSuccess ifFalse: [Error signal: 'The shop answered ' , response status printString].
     isOrder ifFalse: [Time nanosecondClock - due / 1e6]] promise].

answers := OrderedCollection new.
due := Time nanosecondClock.
end := due + (Smalltalk arguments third asNumber * 1e9).
[(due := due - (gap * (1 - random next) ln) rounded) < end] whileTrue: [
    (Delay forNanoseconds: due - Time nanosecondClock) wait.
    answers add: (send value: random next < 0.1 value: (random nextInteger: 1000) printString value: due)].

times := ((answers collect: #value) reject: #isNil) sorted.
times isEmpty ifFalse: [
    Transcript showCr: (Json print: {
        #sent -> answers size.
        #mean_ms -> (times average round: 2).
        #p95_ms -> ((times at: (times size * 0.95) ceiling) round: 2)} asDictionary)]
