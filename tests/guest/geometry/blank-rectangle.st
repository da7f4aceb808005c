"Serializers leave out variables that are nil, so a new Rectangle must have no corners yet."
{Rectangle new origin. Rectangle new corner} printNl.   "=> #(nil nil)"
(Rectangle new = Rectangle new) printNl.                "=> true"
