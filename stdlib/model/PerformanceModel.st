Object subclass: PerformanceModel [
    "What the services and routes of a VM demand, in a form from which to predict other loads and
     other settings. Only the process that asks waits for the answer.

         model := PerformanceModel extractFor: 30 seconds.
         model saveAs: 'model.json'.
         ((model scaleLoadBy: 2) predict at: 'operations') at: 'db.query'

     ([PerformanceModel fromJson: '[]'] on: Error do: [:error | error class]) >>> ModelError"
    | json |

    PerformanceModel class >> extract [
        "Answer the model of all that this VM has served, or of all since #reset."
        ^self basicNew extractFrom: nil
    ]

    PerformanceModel class >> extractFor: aDuration [ ^self extractDuring: [aDuration asDelay wait] ]

    PerformanceModel class >> extractDuring: aBlock [
        | survey |
        survey := self startSurvey.
        ^[aBlock value. self basicNew extractFrom: survey] ensure: [self dropSurvey: survey]
    ]

    PerformanceModel class >> reset [
        "Make #extract forget what has been served so far, such as a warm-up."
        <primitive: 'modelRestartSurvey'>
    ]

    PerformanceModel class >> fromJson: aString [
        <hidden>
        ^self basicNew revise: aString setting: '' load: 1
    ]

    PerformanceModel class >> fromFile: aPath [
        <hidden>
        ^self fromJson: aPath asFileReference contents
    ]

    PerformanceModel class >> startSurvey [ <primitive: 'modelStartSurvey'> ^self primitiveFailed ]

    PerformanceModel class >> dropSurvey: handle [ <primitive: 'modelDropSurvey'> ]

    json [
        "Answer the text of its file."
        ^json
    ]

    saveAs: aPath [
        "The file is left either as it was, or whole."
        <hidden>
        | file |
        file := aPath asFileReference.
        file fileSystem isDiskFileSystem
            ifTrue: [ModelCalculation textOf: (self save: json as: file fullName)]
            ifFalse: [file binaryContents: json utf8Encoded]
    ]

    "What-ifs. Each answers another model"

    with: path setTo: anObject [
        "As --set does: model with: 'services.db.workers' setTo: 8."
        <hidden>
        ^self copy revise: json setting: path asString , '=' , (Json print: anObject) load: 1
    ]

    scaleLoadBy: aNumber [
        <hidden>
        ^self copy revise: json setting: '' load: aNumber
    ]

    "Predicting"

    predict [
        "Answer a Dictionary of what `spyglass model predict --json` prints."
        <hidden>
        ^self predictRequests: 200000 seed: 1
    ]

    predictRequests: count seed: anInteger [
        <hidden>
        ^Json parse: (ModelCalculation textOf: (self predict: json requests: count seed: anInteger))
    ]

    "Private"

    extractFrom: survey [ json := ModelCalculation textOf: (self extract: survey) ]

    revise: aString setting: setting load: aNumber [
        <hidden>
        json := ModelCalculation textOf: (self read: aString setting: setting load: aNumber asFloat)
    ]

    extract: survey [
        <primitive: 'modelExtract'>
        ^self primitiveFailed
    ]

    read: aString setting: setting load: aFloat [
        <primitive: 'modelRevise'>
        <hidden>
        ^InvalidArgument signal: 'A model is a String of JSON, and a factor is from 0 to a million'
    ]

    predict: aString requests: count seed: anInteger [
        <primitive: 'modelPredict'>
        <hidden>
        ^InvalidArgument signal: 'A prediction takes 100 to a billion requests, and an integer as its seed'
    ]

    save: aString as: path [
        <primitive: 'modelSave'>
        ^self primitiveFailed
    ]
]
