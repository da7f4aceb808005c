'Hello, world' displayNl.
