Error subclass: CopyError [
    "Something could not go to another isolate: an object such as a Socket, or a block that assigns an
     outer variable. Nothing has been sent."
]
