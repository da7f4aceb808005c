ByteArray extend [
    asHttpResponse [ ^HttpResponse body: self ]
]
