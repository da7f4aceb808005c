Year extend [
    Year class >> currentYear [ ^self current ]
    Year class >> currentYearNumber [ ^Date today year ]

    daysInMonth: index [ ^(Month year: self year month: index) daysInMonth ]
]
