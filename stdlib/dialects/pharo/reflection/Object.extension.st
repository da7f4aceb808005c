Object extend [
    systemNavigation [ ^SystemNavigation default ]
]
