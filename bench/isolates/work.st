"Prints the microseconds that collect: takes for heavy work, and then those of parallelCollect:.
 With the argument serve and a count, it is a server on so many isolates whose handler is as heavy."
Object subclass: Paths [
    Paths class >> across: width down: height [
        (width = 0 or: [height = 0]) ifTrue: [^1].
        ^(self across: width - 1 down: height) + (self across: width down: height - 1)
    ]
]

Smalltalk arguments ifNotEmpty: [:arguments |
    | makeServer first port |
    makeServer := [HttpServer new get: '/' do: [Paths across: 11 down: 10]; yourself].
    first := makeServer value listenOn: 0 shared: true; yourself.
    port := first port.
    2 to: arguments last asInteger do: [:each | (Isolate start promise: [makeServer value listenOn: port shared: true. nil]) value].
    Transcript showCr: 'listening on http://127.0.0.1:' , port printString; flush.
    first wait.
    Smalltalk exit: 0].

sizes := (1 to: 100) collect: [:each | 11 + (each \\ 3)].
work := [:each | Paths across: each down: 12].
answers := OrderedCollection new.
times := #(collect: parallelCollect:) collect: [:selector |
    [answers add: (sizes perform: selector with: work)] timeToRun asMicroSeconds].
answers first = answers last ifFalse: [self error: 'The answers differ'].
(' ' join: (times collect: #printString)) displayNl
