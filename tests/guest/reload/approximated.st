"A slot or a layout that the VM lacks gets the nearest that it has, and a warning at its place."

Smalltalk load: 'fixtures/Workshop.st'.
Workshop during: [:shop |
    shop load: 'Watched.class.st' from: 'Class { #name : #Watched, #superclass : #Object,
        #instVars : [ ''plain'', ''#size => ObservableSlot'' ] }'.
    "stderr: Watched.class.st:2: warning: size is a plain variable, as there are no special slots"
    Watched instVarNames printNl.  "=> #(#plain #size)"

    shop load: 'Samples.class.st' from: 'Class { #name : #Samples, #superclass : #Object,
        #type : #DoubleByteLayout }'.
    "stderr: Samples.class.st:2: warning: the elements have 32 bits, as there is no 16-bit layout"
    Samples isWords printNl.  "=> true"

    shop load: 'chunks.st' from: 'Object << #Lazy slots: { #late => LazySlot }; package: ''P''!
        Object variableDoubleByteSubclass: #Shorts instanceVariableNames: '''' package: ''P''!
        Object << #Fluid layout: DoubleByteLayout; package: ''P''!'
    "stderr: chunks.st:1: warning: late is a plain variable"
    "stderr: chunks.st:2: warning: the elements have 32 bits"
    "stderr: chunks.st:3: warning: the elements have 32 bits"]
