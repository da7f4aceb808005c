Object subclass: LineSegment [
    "The straight line from one Point to another.

     (LineSegment from: 1 @ 1 to: 4 @ 5) length >>> 5"
    | start end |

    LineSegment class >> from: startPoint to: endPoint [ ^self new from: startPoint to: endPoint ]

    from: startPoint to: endPoint [
        start := startPoint.
        end := endPoint
    ]

    start [ ^start ]
    end [ ^end ]

    length [ ^self direction r ]

    = other [ ^self species = other species and: [start = other start and: [end = other end]] ]
    hash [ ^start hash mixedWithHash: end hash ]

    direction [
        "(LineSegment from: 1 @ 1 to: 4 @ 5) direction >>> (3 @ 4)"
        ^end - start
    ]

    bounds [
        "(LineSegment from: 4 @ 1 to: 1 @ 5) bounds >>> (1 @ 1 corner: 4 @ 5)"
        ^(start min: end) corner: (start max: end)
    ]

    valueAt: fraction [
        "Answer the point that far along.

         ((LineSegment from: 0 @ 0 to: 4 @ 2) valueAt: 1 / 2) >>> (2 @ 1)"
        ^start + (self direction * fraction)
    ]

    reversed [
        "(LineSegment from: 0 @ 0 to: 4 @ 2) reversed >>> (LineSegment from: 4 @ 2 to: 0 @ 0)"
        ^self class from: end to: start
    ]

    printOn: aStream [
        aStream print: self class; << ' from: '; print: start; << ' to: '; print: end
    ]
]
