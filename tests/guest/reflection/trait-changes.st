"Adding and removing one method of a trait gives what composing the class afresh would."

(Trait << #TBase) install.
(Trait << #TOther) install compile: 'shared ^#other'.
(Trait << #TMiddle) traits: TBase @ {#second -> #first}; install.
(Object << #User) traits: (TMiddle - #(hidden) @ {#third -> #second}) + TOther; install.
TBase compile: 'first ^1'; compile: 'hidden ^2'; compile: 'shared ^#base'.
TBase class compile: 'make ^self new'.
User selectors printNl.  "=> #(#first #second #shared #third)"
{User make third. User new shared} printNl.  "=> #(1 #base)"

TBase compile: 'first ^10'; removeSelector: #shared.
{User new third. User new shared} printNl.  "=> #(10 #other)"

User compile: 'first ^#own'.
TBase compile: 'first ^100'.
{User new first. User new second} printNl.  "=> #(#own 100)"
User removeSelector: #first.
User new first printNl.  "=> 100"

TBase removeSelector: #first.
TBase class removeSelector: #make.
{User selectors. User respondsTo: #make} printNl.  "=> #(#(#shared) false)"
