Smalltalk load: '../../fixtures/formats/tonel'.
DeskLamp new switchOn dim printNl.  "=> 5"
DeskLamp canDim printNl.  "=> true"
DeskLamp new dimmerLabel displayNl.  "=> a dimmer"
(DeskLamp new label at: 2) codePoint printNl.  "=> 13"

Smalltalk load: '../../fixtures/formats/filetree'.
120 inKettle printNl.  "=> 100"

Smalltalk load: '../../fixtures/formats/bell.st'.  "=> dong!"
Bell comment displayNl.  "=> It's loud!"
Bell tunings printNl.  "=> 1"
