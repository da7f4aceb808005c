ProtoObject extend [
    dtrace [
        "Fire the probe dtrace with the bytes of this ByteArray or String, and answer it.

         dtrace('ping') >>> 'ping'"
        <primitive: 'dtrace'>
        <hidden>
        ^Error signal: 'dtrace() takes a ByteArray or a String, not ' , self class nameWithArticle
    ]
]
