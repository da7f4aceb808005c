Object subclass: MCWorkingCopy [
    "Baselines ask Monticello what an image has loaded, to clear it away first."

    MCWorkingCopy class >> hasPackageNamed: name [ ^PackageOrganizer new hasPackage: name ]
]
