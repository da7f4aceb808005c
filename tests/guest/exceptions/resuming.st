"resume:, retry, pass, outer and resignalAs:."

Notification subclass: Question [ defaultAction [ ^#default ] ]

([(Question signal) + 1] on: Question do: [:question | question resume: 2]) printNl.  "=> 3"
([{Question signal. Question signal}] on: Question do: [:each | each resume]) printNl.
"=> #(nil nil)"
Question signal printNl.  "=> #default"
([(1 / 0) + 1] on: ZeroDivide do: [:error | error resume: 9]) printNl.  "=> 10"
([nil foo + 1] on: MessageNotUnderstood do: [:error | error resume: 1]) printNl.  "=> 2"
([[Error signal: 'no'] on: Error do: [:error | error resume: 1]]
    on: IllegalResumeAttempt do: [:error | error messageText]) displayNl.
"=> Cannot resume Error: no"
([(Error signal) + 1] on: Error do: [:error | error resumeUnchecked: 1]) printNl.  "=> 2"

"After a resume, the handlers around the signal are in force again."
([[Question signal. 1 / 0] on: ZeroDivide do: [#inner]] on: Question do: [:each | each resume])
    printNl.  "=> #inner"

tries := 0.
([(tries := tries + 1) < 4 ifTrue: [Error signal]. tries] on: Error do: [:error | error retry])
    printNl.  "=> 4"
([1 / 0] on: Error do: [:error | error retryUsing: [#other]]) printNl.  "=> #other"
([1 / 0] on: Error do: [:error |
    error class == ZeroDivide ifTrue: [error retryUsing: [nil foo]] ifFalse: [error class]])
    printNl.
"=> MessageNotUnderstood"

"pass never comes back."
([[{Question signal}] on: Question do: [:each | each pass. #unreached]]
    on: Question do: [:each | each resume: 1]) printNl.  "=> #(1)"
([{[1 / 0] on: Error do: [:each | each pass]}] on: Error do: [#outer]) printNl.  "=> #outer"
([{Question signal}] on: Question do: [:each | each pass]) printNl.  "=> #(#default)"

"outer does, if the handler outside resumes. The first handler then has all its choices still."
asking := [:action | [[{Question signal}] on: Question do: action]
    on: Question do: [:each | each resume: 1]].
(asking value: [:each | each outer + 1]) printNl.  "=> 2"
(asking value: [:each | each resume: each outer + 1]) printNl.  "=> #(2)"
(asking value: [:each | each return: each outer + each outer]) printNl.  "=> 2"
([Question signal] on: Question do: [:each | {each outer}]) printNl.  "=> #(#default)"
([[1 / 0] on: Error do: [:each | each outer. #inner]] on: Error do: [#outer]) printNl.  "=> #outer"

(asking value: [:each | each isNested]) printNl.  "=> true"
([Question signal] on: Question do: [:each | each isNested]) printNl.  "=> false"

"A handler may signal its exception anew, for those outside."
([[Error signal: 'again'] on: Error do: [:error | error signal]]
    on: Error do: [:error | error messageText]) printNl.  "=> 'again'"

"resignalAs: starts from the first signal, so it sees the handlers in between."
([[{1 / 0}] on: Question do: [:each | each resume: #asked]]
    on: ZeroDivide do: [:error | error resignalAs: Question new]) printNl.  "=> #(#asked)"

"None of this is possible once the handler is over."
stale := [1 / 0] on: Error do: [:error | error].
({[stale retry]. [stale resume: 1]. [stale return: 1]. [stale pass]. [ZeroDivide new outer]}
    collect: [:each | each on: Error do: [:error | error messageText]]) asSet anyOne displayNl.
"=> This ZeroDivide can be returned from, retried, passed or resumed only while its handler runs"
