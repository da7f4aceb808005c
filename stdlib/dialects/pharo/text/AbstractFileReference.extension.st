AbstractFileReference extend [
    asZnUrl [ ^ZnUrl new scheme: #file; addPathSegments: self asAbsolute resolve path segments; yourself ]
    asUrl [ ^self asZnUrl ]
]
