"no stress: it visits every class"
Object subclass: Zebra [
    "A horse with stripes.

     It runs."
    | stripes |
    Zebra class >> zooKept [ ^self new ]
    zoom [ "Go fast." ^1 ]
]
Zebra subclass: Foal [ ]
Object subclass: Lens [ zoom [ ^2 ] ]
show := [:topic |
    (Documentation about: topic) linesDo: [:each | each ifNotEmpty: [each displayNl]]].

show value: 'Zebra'.
"=> Zebra < Object < ProtoObject"
"=>   A horse with stripes."
"=>   It runs."
"=> Instance variables"
"=>   stripes"
"=> Class methods"
"=>   zooKept"
"=> Methods"
"=>   zoom"

show value: 'Foal >> #zoom'.
"=> Zebra>>#zoom  (documentation.st:8)"
"=>   zoom ""Go fast."" ^1"

(#('Zebra class>>zooKept' 'Zebra>>zooKept' 'Zebra zooKept' '#zooKept')
    collect: [:each | (Documentation about: each) lines first] as: Set) anyOne displayNl.
"=> Zebra class>>#zooKept  (documentation.st:7)"

show value: 'zoom'.
"=> 2 classes define zoom. Ask for one, as in :doc Lens>>zoom"
"=> Classes"
"=>   Lens  Zebra"

show value: 'Zebra>>neigh'.              "=> Zebra has no method neigh"
show value: 'Horse>>neigh'.              "=> There is no class named Horse"
show value: 'Horse'.                     "=> No class or method is named Horse"
