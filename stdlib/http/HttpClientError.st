NetworkError subclass: HttpClientError [
    "An HttpClient cannot use a URL, or got something that is not a proper response. A response with
     a status such as 404 or 500 is not an error."
]
