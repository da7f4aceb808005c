Object subclass: HttpRouter [
    "Finds the route for a request. The routes are in order, the most exact first. A change makes
     a new Array of them, so a request that is being routed sees the old ones or the new."
    | routes |

    initialize [ routes := #() ]

    add: aRoute [
        <atomic>
        routes := ((self routesBesides: aRoute) copyWith: aRoute)
            sort: [:a :b | a isAsExactAs: b]
    ]

    remove: aRoute [
        <atomic>
        routes := self routesBesides: aRoute
    ]

    respondTo: aRequest [
        | segments route |
        segments := aRequest segments.
        route := self routeFor: aRequest method matching: segments.
        (route isNil and: [aRequest isHead]) ifTrue: [
            route := self routeFor: 'GET' matching: segments].
        ^route ifNil: [self unrouted: aRequest] ifNotNil: [route respondTo: aRequest]
    ]

    "Private"

    routesBesides: aRoute [ ^routes reject: [:each | aRoute replaces: each] ]

    routeFor: method matching: segments [
        routes do: [:each | (each method = method and: [each matches: segments]) ifTrue: [^each]].
        ^nil
    ]

    unrouted: aRequest [
        | matching |
        aRequest isForWholeServer ifTrue: [
            ^self allowing: (routes collect: [:each | each method]) , #('OPTIONS') in: HttpResponse new].
        matching := routes select: [:each | each matches: aRequest segments].
        matching isEmpty ifTrue: [^HttpResponse explaining: 404].
        ^self allowing: (matching collect: [:each | each method]) in: (HttpResponse explaining: 405)
    ]

    allowing: methods in: aResponse [
        | allowed |
        allowed := methods asSet.
        (allowed includes: 'GET') ifTrue: [allowed add: 'HEAD'].
        ^aResponse header: 'Allow' put: (', ' join: allowed sorted)
    ]
]
