Object subclass: KvServer [
    "The whole service: a store and two HTTP servers, each restarted by itself if it fails."
    | store api admin supervisor listening |

    initialize [
        store := KvStore new.
        api := KvApi on: store.
        admin := KvAdmin for: api.
        supervisor := Supervisor oneForOne maxRestarts: 3 within: 5 seconds.
        listening := Semaphore new
    ]

    startOn: port admin: adminPort [
        "Return once both ports are open."
        supervisor
            child: #store do: [store serve];
            child: #api restart: #transient do: [self run: api on: port];
            child: #admin restart: #transient do: [self run: admin on: adminPort];
            start.
        listening wait; wait
    ]

    stop [ supervisor stop ]

    wait [ supervisor wait ]

    url [ ^self urlOf: api ]

    adminUrl [ ^self urlOf: admin ]

    "Private"

    run: anHttpServer on: port [
        "After a crash it takes the port that it had, even if that was picked for it."
        anHttpServer listenOn: (anHttpServer port ifNil: [port]).
        listening signal.
        anHttpServer wait
    ]

    urlOf: anHttpServer [ ^'http://127.0.0.1:' , anHttpServer port printString ]
]
