Object subclass: LinksNotifier [
    "Tells a webhook of each new link, at least once. After a failure it waits twice as long as the
     time before, up to an hour. The notices are in the database, so they outlast a restart."
    | store webhook client |

    LinksNotifier class >> for: aStore webhook: url [ ^self new setStore: aStore webhook: url ]

    setStore: aStore webhook: url [
        store := aStore.
        webhook := url.
        client := HttpClient new timeout: 10 seconds; maxRedirects: 0; yourself
    ]

    run [ [store dueNotices do: [:each | self deliver: each]. 200 milliSeconds wait] repeat ]

    deliver: notice [
        | code failure |
        code := notice at: #code.
        failure := [| response |
            response := client post: webhook json: {#code -> code. #url -> (notice at: #url)} asDictionary.
            response isSuccess ifFalse: ['status ' , response status printString]]
                on: NetworkError
                do: [:error | error messageText].
        failure ifNil: [^store removeNotice: code].
        Log warning: 'The webhook failed' with: {#code -> code. #attempt -> ((notice at: #attempts) + 1). #reason -> failure}.
        store postponeNotice: code by: ((250 << ((notice at: #attempts) min: 14)) milliSeconds min: 1 hour)
    ]
]
