"One VM of a system at a broker: peer.st URL FOLDER ROLE. It serves calls and jobs. As `timer` it
 then prints the microseconds of a call. As `load` it calls at random times. As `faults` it calls and
 enqueues until FOLDER/stop is there, and writes to files what it has seen."
url := Smalltalk arguments first.
folder := Smalltalk arguments second asFileReference.
role := Smalltalk arguments third.
own := Smalltalk os processId printString.
journalOf := [:name |
    | file lock |
    file := (folder / (name , '.' , own)) writeStream.
    lock := Mutex new.
    [:line | lock critical: [file nextPutAll: line , String lf; flush]]].
say := [:line | Transcript showCr: line; flush].

done := journalOf value: 'done'.
(Service named: #shop workers: 4)
    on: #echo do: [:it | it];
    on: #price do: [:it | (1 to: 20000) inject: it into: [:sum :each | sum + each sqrt]];
    on: #slow do: [:it | 5 milliSeconds wait. it];
    on: #pack do: [:id | 5 milliSeconds wait. done value: id];
    serveAt: url.
far := Service named: #shop at: url.
say value: 'listening on ' , url.

role = 'timer' ifTrue: [
    | times |
    times := (1 to: 20000) collect: [:each | [far call: #echo with: each] timeToRun asMicroSeconds].
    say value: 'took ' , times median printString , ' ' , (times sorted at: 19800) printString].

role = 'load' ifTrue: [
    | front random |
    front := (Service named: #front workers: 64) on: #buy do: [far call: #price with: 1]; start.
    random := Random new.
    [(Delay forMilliseconds: -2 * (1 - random next) ln) wait. front cast: #buy] repeat].

role = 'faults' ifTrue: [
    | calls acknowledged isOver loops |
    calls := journalOf value: 'calls'.
    acknowledged := journalOf value: 'acknowledged'.
    isOver := [(folder / 'stop') exists].
    loops := (1 to: 4) collect: [:each | [
        [| outcome time |
         time := [outcome := [(far call: #slow with: each timeout: 1 second) = each ifTrue: ['answer'] ifFalse: ['wrong']]
            on: ServiceError , TimedOut do: [:error | 'error']] timeToRun.
         calls value: outcome , ' ' , time asMilliSeconds printString.
         5 milliSeconds wait.
         isOver value] whileFalse] promise].
    1 to: SmallInteger maxVal do: [:number |
        | id |
        id := own , '-' , number printString.
        [far enqueue: #pack with: id. acknowledged value: id] on: ServiceError , TimedOut do: [nil].
        10 milliSeconds wait.
        isOver value ifTrue: [
            (Promise all: loops) value.
            say value: 'has stopped'.
            (Service named: #shop) wait.
            Smalltalk exit: 0]]].

(Service named: #shop) wait
