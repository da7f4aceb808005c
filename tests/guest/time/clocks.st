"Only lower bounds are checked, so a slow machine cannot fail this."

before := Time nanosecondClock.
((Time millisecondsToRun: [3 milliSeconds wait]) >= 3) printNl.  "=> true"
(Time nanosecondClock - before >= 3000000) printNl.  "=> true"
(DateAndTime now year >= 2024) printNl.  "=> true"
(Time totalSeconds - DateAndTime now asSeconds <= 0) printNl.  "=> true"
(DateAndTime now offset = DateAndTime localOffset) printNl.  "=> true"

watch := Stopwatch new activate.
2 milliSeconds wait.
watch suspend.
first := watch duration.
1 milliSecond wait.
{first >= 2 milliSeconds. watch duration = first} printNl.  "=> #(true true)"
watch activate; suspend.
{watch timespans size. watch reset duration isZero} printNl.  "=> #(2 true)"
