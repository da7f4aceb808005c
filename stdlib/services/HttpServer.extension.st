HttpServer extend [
    expose: aService [
        "Let other VMs call the service, through Service class>>named:at:. Any client may."
        <hidden>
        (aService isKindOf: Service) ifFalse: [
            ^InvalidArgument signal: 'Expected a Service, not ' , aService briefDescription].
        (ServiceRoute for: aService) addTo: self
    ]
]
