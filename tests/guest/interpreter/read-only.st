"Every fast store honours a read-only object, at a site that has already stored into others."

Object subclass: Cell [
    | content |
    content [ ^content ]
    content: anObject [ content := anObject ]
    increment [ content := content + 1. ^content ]
    later [ ^[content := 0] ]
]

attempt := [:action :target |
    action value: target copy; value: target copy.
    target beReadOnlyObject.
    [action value: target. #stored] on: ModificationForbidden do: [#refused]].

cell := Cell new content: 1.
({[:it | it content: 2]. [:it | it increment]. [:it | it later value].
  [:it | it instVarAt: 1 put: 2]}
    collect: [:each | attempt value: each value: cell]) printNl.
"=> #(#refused #refused #refused #refused)"
cell content printNl.  "=> 1"

{attempt value: [:it | it at: 1 put: 2] value: {1}.
 attempt value: [:it | it at: 1 put: 2] value: (ByteArray new: 1).
 attempt value: [:it | it at: 1 put: $b] value: (String new: 1).
 attempt value: [:it | it at: 1 put: $€] value: (String new: 1)} printNl.
"=> #(#refused #refused #refused #refused)"

cell beWritableObject.
cell increment printNl.  "=> 2"
