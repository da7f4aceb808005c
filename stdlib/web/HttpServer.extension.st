HttpServer extend [
    serve: prefix from: aFolder [
        "Serve the files in and below a folder, under a path such as '/static'."
        | files |
        files := HttpFolder on: aFolder.
        self get: (prefix trimRight: [:each | each == $/]) , '/*path' do: [:request | files respondTo: request]
    ]

    webSocket: pattern do: aBlock [
        "The block is given a WebSocket, and the request if it takes two. Pages of other sites are refused."
        self webSocket: pattern origins: #() do: aBlock
    ]

    webSocket: pattern origins: origins do: aBlock [
        "Pages of those origins, such as 'https://example.org', may connect too."
        self get: pattern do: [:request | WebSocketUpgrade for: request origins: origins limits: limits do: aBlock]
    ]
]
