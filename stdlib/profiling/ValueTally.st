Object subclass: ValueTally [
    "Finds the work that nobody uses. While a block runs it follows every write of every process,
     and ranks the methods by what they throw away, and by what they cost for what they give."
    | analysis counts showsLibrary |

    ValueTally class >> spyOn: aBlock [
        "Print the report, and answer the block's value. The report is printed even if the block is
         left early."
        <hidden>
        | tally |
        tally := self new.
        ^[tally record: aBlock] ensure: [Transcript nextPutAll: tally report; flush]
    ]

    ValueTally class >> analyze: aBlock [
        "Answer a ValueTally of the block, and print nothing."
        <hidden>
        ^self new record: aBlock; yourself
    ]

    initialize [ showsLibrary := false ]

    showLibrary [
        "Rank the library's methods too, instead of showing their waste at their callers."
        showsLibrary := true
    ]

    record: aBlock [
        <hidden>
        analysis ifNotNil: [^IllegalOperation signal: 'This analysis is under way already'].
        ^[| answer | self start. answer := aBlock value. self stop. answer] ensure: [self stop]
    ]

    report [ ^self reportOf: counts library: showsLibrary json: false ]

    json [
        "Answer the whole analysis, as the text of a JSON object."
        ^self reportOf: counts library: showsLibrary json: true
    ]

    "Private"

    start [
        <atomic>
        <hidden>
        analysis := self startAnalysis
    ]

    stop [
        <atomic>
        <hidden>
        analysis ifNotNil: [:number |
            analysis := counts := nil.
            counts := self stopAnalysis: number]
    ]

    startAnalysis [ <primitive: 'valueStart'> ^self primitiveFailed ]

    stopAnalysis: anInteger [
        <primitive: 'valueStop'>
        <hidden>
        ^self error: 'The analysis was dropped, since it needed more memory than --max-heap allows'
    ]

    reportOf: handle library: aBoolean json: another [
        <primitive: 'valueReport'>
        <hidden>
        ^self error: 'This analysis has recorded nothing'
    ]
]
