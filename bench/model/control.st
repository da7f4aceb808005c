"The controller beside threshold controllers, on a seasonal load.

     spyglass --virtual-clock bench/model/control.st [DAYS [SEED]]"

Time isVirtual ifFalse: [Error signal: 'This needs --virtual-clock'].
Smalltalk load: 'Replay.st'.

days := (Smalltalk arguments at: 1 ifAbsent: ['20']) asInteger.
seed := (Smalltalk arguments at: 2 ifAbsent: ['1']) asInteger.
show := [:name :replay |
    Transcript showCr: ('{1}: missed {2} of {3} periods, with {4} worker seconds'
        format: {name. replay misses. replay periods. replay workerSeconds})].

show value: 'model' value: (Replay days: days seed: seed) underModel.
#(80 70 65 60 50 40) do: [:percent |
    show
        value: 'threshold at ' , percent printString , '%'
        value: ((Replay days: days seed: seed) underThreshold: percent / 100)]
