Object subclass: LinksNotifier [
    "Tells a webhook of each new link, at least once. After a failure it waits twice as long as the
     time before, up to an hour. The notices are in the database, so they outlast a restart.
     With a broker they only pass through it: each becomes a job, which one of the VMs takes."
    | store webhook client |

    LinksNotifier class >> for: aStore webhook: url [ ^self new setStore: aStore webhook: url ]

    setStore: aStore webhook: url [
        store := aStore.
        webhook := url.
        client := HttpClient new timeout: 10 seconds; maxRedirects: 0; yourself
    ]

    runThrough: broker [
        | service jobs |
        broker ifNil: [^self noticesDo: [:each | self deliver: each]].
        service := Service named: #notices workers: 4.
        service
            on: #tell do: [:link | (self tell: link) ifNotNil: [:failure | Error signal: failure]];
            jobAttempts: 40 firstPause: 250 milliSeconds.
        jobs := Service named: #notices at: broker.
        [service serveAt: broker.
         self noticesDo: [:each |
            jobs enqueue: #tell with: (self linkIn: each) id: (each at: #code).
            store removeNotice: (each at: #code)]] ensure: [service stop]
    ]

    noticesDo: aBlock [ [store dueNotices do: aBlock. 200 milliSeconds wait] repeat ]

    linkIn: notice [ ^{#code -> (notice at: #code). #url -> (notice at: #url)} asDictionary ]

    tell: link [
        "Answer nil, or why it failed."
        ^[| response |
          response := client post: webhook json: link.
          response isSuccess ifFalse: ['status ' , response status printString]]
            on: NetworkError
            do: [:error | error messageText]
    ]

    deliver: notice [
        | code failure |
        code := notice at: #code.
        failure := (self tell: (self linkIn: notice)) ifNil: [^store removeNotice: code].
        Log warning: 'The webhook failed' with: {#code -> code. #attempt -> ((notice at: #attempts) + 1). #reason -> failure}.
        store postponeNotice: code by: ((250 << ((notice at: #attempts) min: 14)) milliSeconds min: 1 hour)
    ]
]
