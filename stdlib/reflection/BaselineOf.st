Object subclass: BaselineOf [
    "The superclass of the class in which a Pharo project lists its packages and what they need.
     It is here so that a project's whole source folder loads. Nothing is fetched: name the folders
     of the dependencies on the command line."
]
