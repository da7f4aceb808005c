String extend [
    asHttpResponse [ ^HttpResponse text: self ]
]
