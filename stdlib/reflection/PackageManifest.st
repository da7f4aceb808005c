Object subclass: PackageManifest [
    "The superclass of the classes in which a package keeps notes for the tools of other Smalltalks.
     It is here so that they load."

    PackageManifest class >> isManifest [ ^true ]

    PackageManifest class >> description [ ^self comment ]
]
