"A ^ whose method has returned, or is in another process, is an error and never a crash."

Object subclass: Maker [
    escaper [ ^[:value | ^value] ]
    call: aBlock [
        "This call takes the place on the stack that the block's home had."
        #(1) do: [:each | aBlock ifNil: [^#home]].
        ^aBlock value: 5
    ]
    forkAndReturn [
        | seen |
        [[^#stolen] on: BlockCannotReturn do: [:error | seen := error result]] forkAndWait.
        ^{#own. seen}
    ]
]

([Maker new escaper value: 3] on: BlockCannotReturn do: [:error | error result]) printNl.  "=> 3"
stale := Maker new call: nil; escaper.
([Maker new call: stale] on: BlockCannotReturn do: [:error | error class]) printNl.
"=> BlockCannotReturn"
Maker new forkAndReturn printNl.  "=> #(#own #stolen)"

"Nothing has been unwound when the handler runs."
[[stale value: 1] ensure: ['cleanup' displayNl]] on: BlockCannotReturn do: ['handler' displayNl].
"=> handler"
"=> cleanup"

stale value: 1.
"exit: 1"
"stderr: cannot-return.st:4:26: BlockCannotReturn: The method of this ^ has returned"
