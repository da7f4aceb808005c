line := CommandLine new
    name: 'brew' summary: 'Makes tea.';
    flag: #dryRun short: $n help: 'Only say what would be done';
    option: #cups short: $c default: 1 help: 'How many';
    option: #heat default: 0.5 help: 'How hot';
    option: #milk default: true help: 'Leave out the milk';
    option: #size among: #(small large) help: 'Of each cup';
    option: #add default: #() help: 'What else goes in';
    argument: #kind help: 'Which tea';
    arguments: #guests help: 'For whom';
    yourself.
show := [:text |
    ([| values | values := line parse: text substrings. #(dryRun cups heat milk size add kind guests) collect: [:each | values at: each]]
        on: UsageError do: [:error | error messageText]) printNl].

show value: 'green'.  "=> #(false 1 0.5 true #small #() 'green' #())"
show value: '-nc3 green --heat -.25 --no-milk --size=LARGE --add a --add=b=c ada -- --bob'.
"=> #(true 3 -0.25 false #large #('a' 'b=c') 'green' #('ada' '--bob'))"
#('' 'green --cups' 'green --cups 2x' 'green --size huge' 'green --cusp 2' 'green -x' 'green --milk=maybe') do: show.
"=> 'KIND is missing'"
"=> '--cups needs a value'"
"=> '--cups takes a whole number, not ''2x'''"
"=> '--size takes one of small, large, not ''huge'''"
"=> 'there is no option --cusp'"
"=> 'there is no option -x'"
"=> '--milk takes true or false, not ''maybe'''"

(line help lines reject: [:each | each isEmpty]) do: [:each | (each copyReplaceAll: '  ' with: '..') displayNl].
"=> Usage: brew [OPTION...] KIND [GUESTS...]"
"=> Makes tea."
"=> Arguments:"
"=> ..KIND............ Which tea"
"=> ..GUESTS.......... For whom"
"=> Options:"
"=> ..-n, --dry-run....Only say what would be done"
"=> ..-c, --cups CUPS..How many (default: 1)"
"=> ......--heat HEAT..How hot (default: 0.5)"
"=> ......--no-milk....Leave out the milk"
"=> ......--size SIZE..Of each cup (one of small, large; default: small)"
"=> ......--add ADD....What else goes in"
"=> ..-h, --help...... Show this"

line parse.  "exit: 2"  "stderr: brew: KIND is missing. Try --help"
