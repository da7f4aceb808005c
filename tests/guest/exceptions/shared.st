"Two processes that signal one exception at once each reach their own handler and signal."

shared := Warning new.
answers := (1 to: 3) collect: [:each |
    [[shared signal + 10]
        on: Warning do: [:warning | Processor yield. warning resume: each]] promise].
(answers collect: #value) printNl.  "=> #(11 12 13)"
answers := (1 to: 3) collect: [:each |
    [[shared signal] on: Warning do: [:warning | Processor yield. warning return: each]] promise].
(answers collect: #value) printNl.  "=> #(1 2 3)"

"One after another, they get the very object."
isSame := [[shared signal] on: Warning do: [:warning | warning == shared]].
{isSame value. isSame promise value. isSame value} printNl.  "=> #(true true true)"
