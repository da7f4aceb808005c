"Rectangles hold their top and left edges only."

box := 0 @ 0 extent: 10 @ 6.
box printNl.  "=> (0@0) corner: (10@6)"
((10 @ 0 corner: 0 @ 6) = box) printNl.  "=> true"
box center printNl.  "=> (5@3)"
{box containsPoint: 0 @ 0. box containsPoint: 10 @ 3} printNl.  "=> #(true false)"
(box intersect: (8 @ 4 corner: 20 @ 20)) printNl.  "=> (8@4) corner: (10@6)"
(box intersect: (20 @ 20 corner: 30 @ 30)) area printNl.  "=> 0"
(box intersects: (10 @ 0 corner: 12 @ 6)) printNl.  "=> false"
(box merge: (8 @ 4 corner: 20 @ 20)) printNl.  "=> (0@0) corner: (20@20)"
(box expandBy: 1 @ 2) printNl.  "=> (-1@ -2) corner: (11@8)"
((box translateBy: 1 @ 1) scaleBy: 2) printNl.  "=> (2@2) corner: (22@14)"
((9 @ -3 extent: 2 @ 2) translatedToBeWithin: box) printNl.  "=> (8@0) corner: (10@2)"
((box areasOutside: (2 @ 2 corner: 4 @ 4)) collect: [:each | each area]) printNl.
"=> #(20 20 4 12)"
(box pointNearestTo: 5 @ 1) printNl.  "=> (5@0)"
(box rotateBy: #right centerAt: 0 @ 0) printNl.  "=> (-6@0) corner: (0@10)"
