"Nothing runs, because a script is parsed whole first."
'never' displayNl.
3 + ).

"exit: 2"
"stderr: syntax_error.st:3:5: expected an expression, but found ')'"
