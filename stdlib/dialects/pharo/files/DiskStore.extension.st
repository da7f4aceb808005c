DiskStore extend [
    DiskStore class >> activeClass [ ^self ]
    DiskStore class >> createDefault [ ^self new ]
    DiskStore class >> current [ ^FileSystem disk store ]
    DiskStore class >> currentFileSystem [ ^FileSystem disk ]
    DiskStore class >> delimiter [ ^$/ ]
    DiskStore class >> separator [ ^$: ]
]
