Package extend [
    Package class >> organizer [ ^PackageOrganizer new ]

    isUndefined [ ^name isEmpty ]
]
