SystemAnnouncement subclass: ClassAnnouncement [
    "Something has happened to a class."
    | classAffected |

    ClassAnnouncement class >> class: aClass [ ^self new classAffected: aClass ]

    classAffected [ ^classAffected ]
    classAffected: aClass [ classAffected := aClass ]
    packageAffected [ ^classAffected package ]
]
