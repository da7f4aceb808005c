Integer extend [
    posixPermission [
        "Answer the receiver, once it is known to be the permission bits of a file."
        ^(FileSystemPermission posixPermissions: self) posixPermission
    ]
]
