LoadError subclass: ProjectError [
    "A baseline is wrong, or a dependency is missing or in conflict. The text says who asked for it."
]
