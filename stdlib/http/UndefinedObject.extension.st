UndefinedObject extend [
    asHttpResponse [ ^HttpResponse status: 204 ]
]
