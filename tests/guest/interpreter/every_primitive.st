"Any method may name any primitive. Each is called here with receivers and arguments of all the wrong
 kinds, and the VM must live. SPYGLASS_ABUSE_SEED tries other combinations."
"options: --virtual-clock --max-heap 256M"
"no stress: it makes 40,000 calls, and compiles a method for each primitive"

Object subclass: Plain [ | a b c d e f g h i | ]

random := Random seed: (Smalltalk os environment at: 'SPYGLASS_ABUSE_SEED' ifAbsent: ['1']) asInteger.
makers := {
    [nil]. [true]. [-1]. [0]. [1]. [3]. [SmallInteger maxVal]. [SmallInteger minVal]. [2 ** 70]. [$a].
    [1.5]. [Float nan]. [1e300]. [Array new]. [{1. nil. 2.5. -1. 7. 0}]. [ByteArray new].
    [ByteArray new: 48 withAll: 255]. [ByteArray new: 48]. [WordArray new: 3]. [WeakArray new: 2].
    [Object new]. [Plain new]. [Semaphore basicNew]. [Semaphore new]. [Process basicNew].
    [[] newProcess]. [Dictionary basicNew]. [Set new]. [WriteStream basicNew]. [Error basicNew].
    [CompiledMethod basicNew]. [Context basicNew]. [[random]]. [[:x | random]].
    [PerformanceModel startSurvey]. [Plain new instVarAt: 1 put: 0; instVarAt: 2 put: -1; yourself]}.
textMakers := {[String new]. ['x' copy]. ['é€' copy]}.

"These act on files, programs or the network by name, so they get no text. The rest of the outside
 is left alone, since to end the test, to print or to start over would only be to work."
takesNames := [:name |
    #('disk' 'fileOpen' 'channelOpenPath' 'socket' 'host' 'program' 'modelSave' 'sourceLoad'
      'sql' 'fetch' 'tls' 'datagram' 'fileLock')
        anySatisfy: [:each | name beginsWith: each]].
isSpared := [:name |
    #('systemExit' 'write' 'standardInput' 'processBeMain' 'debugRestart')
        anySatisfy: [:each | name beginsWith: each]].

arities := Dictionary new.
(ProtoObject withAllSubclasses flatCollect: [:each | {each. each class}]) do: [:class |
    class methods do: [:method |
        (method pragmaAt: #primitive:) ifNotNil: [:pragma |
            | name |
            name := pragma arguments first.
            name isInteger ifTrue: [name := name printString , '/' , method numArgs printString].
            (isSpared value: name) ifFalse: [arities at: name put: method numArgs]]]].

callCount := 0.
arities keys sorted do: [:name |
    | arity pattern selector choices |
    arity := arities at: name.
    pattern := arity = 0
        ifTrue: ['abuse']
        ifFalse: ['abuse' , (' ' join: ((1 to: arity) collect: [:each | 'with: a' , each printString]))].
    selector := Object compile: pattern , ' <primitive: ' , name printString , '> ^nil'.
    choices := (takesNames value: name) ifTrue: [makers] ifFalse: [makers , textMakers].
    (arity + 1 * 40) timesRepeat: [
        | receiver arguments |
        receiver := (choices atRandom: random) value.
        arguments := (1 to: arity) collect: [:each | (choices atRandom: random) value] as: Array.
        ([[receiver perform: selector withArguments: arguments. nil] on: Exception do: [:e | e return]]
            forkAt: 50) terminate.
        callCount := callCount + 1]].

(arities size > 400 and: [callCount > 30000]) printNl.  "=> true"
