Magnitude extend [
    beBetween: least and: most [ ^(self min: most) max: least ]
]
