"Cutting and joining an Array2D."

row := Array2D rowVector: #(1 2).
square := row ,, (Array2D rowVector: #(3 4)).
(square , (Array2D columnVector: #(5 6))) asArray printNl.  "=> #(1 2 5 3 4 6)"
([square , row] on: SizeMismatch do: [:error | #refused]) printNl.  "=> #refused"
(square atRows: 2 to: 3 columns: 0 to: 1 ifInvalid: 0) asArray printNl.  "=> #(0 3 0 0)"
(square indicesInject: 0 into: [:sum :i :j | i * j + sum]) printNl.  "=> 9"
(square withIndicesInject: 0 into: [:sum :each :i :j | each * i + sum]) printNl.  "=> 17"
square shuffled asArray sorted printNl.  "=> #(1 2 3 4)"
square atRows: 2 to: 2 columns: 1 to: 2 put: row.
square asArray printNl.  "=> #(1 2 1 2)"
