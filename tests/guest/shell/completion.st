"no stress: it visits every class"
Object subclass: Zebra [
    Zebra class >> zooKept [ ^self new ]
    zoom [ ^1 ]
    zoomBy: x zooming: y [ ^x ]
]
Object subclass: Keeper [ zoology [ ^2 ] ]
zooAnimal := Zebra new.
offer := [:line | (Completer on: line) words printNl].

offer value: 'x := Zeb'.                 "=> #('Zebra')"
offer value: '3 + zoo'.                  "=> #('zooAnimal')"
offer value: ':time zoo'.                "=> #('zooAnimal')"
offer value: '(thisC'.                   "=> #('thisContext')"
offer value: 'Zebra zoo'.                "=> #('zooKept')"
offer value: 'zooAnimal zoo'.            "=> #('zoom' 'zoomBy:')"
offer value: 'Zebra new zoo'.            "=> #('zooKept' 'zoology' 'zoom' 'zoomBy:')"
offer value: 'z zoomBy: 2 zoomi'.        "=> #('zooming:')"
offer value: 'z perform: #zoomB'.        "=> #('zoomBy:zooming:')"
offer value: ':doc Zebra>>zoo'.          "=> #('zoom' 'zoomBy:zooming:')"
offer value: ':doc Nothing>>zoo'.        "=> #()"
offer value: '''text'' zoo'.             "=> #()"
