"A folder with an error in any of its files changes nothing."

Smalltalk load: 'fixtures/Workshop.st'.
Workshop during: [:shop |
    | cart tonel |
    shop at: 'app/Cart.st' put: 'Object subclass: Cart [ | items | fill [ items := 3 ] items [ ^items ] ]'.
    shop load: 'app'.
    cart := Cart new fill.
    shop at: 'app/Cart.st' put: 'Object subclass: Cart [ | total | items [ ^#new ] ]'.
    #(
        'Absent subclass: Till [ ]'
        'Absent extend [ ]'
        'Till subclass: Drawer [ ] Drawer subclass: Till [ ]'
        'Object extend [ | tag | ]'
        'Object subclass: Till [ Float := nil foo. ]'
        'Object subclass: Till [ Till class >> initialize [ self error: ''no change'' ] ]'
        'Class { #name : #Till, #superclass : #Absent }'
        'Class { #name : #Till, #superclass : #Object, #traits : ''TAbsent'' }'
        'Class { #name : #Till, #superclass : #Object, #pools : [ ''Absent'' ] }'
        'Class { #name : #Till, #superclass : #Object, #instVars : [ ''a'', ''a'' ] }'
    ) do: [:mistake |
        shop at: 'app/Till.st' put: mistake; refusalOf: [shop load: 'app'].
        (cart items = 3 and: [(Smalltalk includesKey: #Till) not]) ifFalse: ['changed' displayNl]].
    "=> app/Till.st:1:1: cannot define Till: its superclass Absent is not defined"
    "=> app/Till.st:1:1: cannot extend Absent: there is no such class"
    "=> app/Till.st:1:27: cannot define Till: it would inherit from itself"
    "=> app/Till.st:1:1: cannot change the layout of Object, on which the VM relies: make a subclass"
    "=> app/Till.st:1:38: MessageNotUnderstood: nil does not understand #foo"
    "=> app/Till.st:1:57: Error: no change"
    "=> app/Till.st:1:1: cannot define Till: its superclass Absent is not defined"
    "=> app/Till.st:1:1: cannot define Till: its trait TAbsent is not defined"
    "=> app/Till.st:1:1: cannot define Till: its pool Absent is not defined"
    "=> app/Till.st:1:1: Till declares a twice"

    "It is so the first time, too."
    shop at: 'new/A.st' put: 'Object subclass: First [ ]'.
    shop at: 'new/B.st' put: 'Absent subclass: Second [ ]'; refusalOf: [shop load: 'new'].
    "=> new/B.st:1:1: cannot define Second: its superclass Absent is not defined"
    (Smalltalk includesKey: #First) printNl.  "=> false"

    "Only a package from Pharo goes without a class, and a reload expects the same to be absent."
    tonel := [:name :superclass :variables |
        shop at: 'pharo/' , name , '.class.st' put:
            ('Class \{ #name : #{1}, #superclass : #{2}, #instVars : [ {3} ] \}'
                format: {name. superclass. variables})].
    tonel value: 'Gauge' value: 'Object' value: ''.
    tonel value: 'GaugeMorph' value: 'Morph' value: ''.
    tonel value: 'DialMorph' value: 'GaugeMorph' value: ''.
    shop load: 'pharo'.  "stderr: warning: cannot define GaugeMorph: its superclass Morph"
    tonel value: 'Gauge' value: 'Object' value: '#level'.
    shop load: 'pharo'.
    Gauge instVarNames printNl.  "=> #(#level)"
    tonel value: 'Gauge' value: 'Morph' value: ''.
    shop refusalOf: [shop load: 'pharo']
    "=> pharo/Gauge.class.st:1:1: cannot define Gauge: its superclass Morph is not defined"
]
