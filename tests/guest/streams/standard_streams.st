"The Transcript and standard output share one buffer, so their order holds."
Transcript show: 'a'; show: 1; space; print: 'q'; display: 'd'; << #s; cr.  "=> a1 'q'ds"
Transcript show: 'one' , String crlf , 'two'; crShow: 'λ'; cr.
"=> one"
"=> two"
"=> λ"
Stdio stdout << 'é ' << 42; nextPut: 33; nextPutAll: #[206 187]; lf; flush.  "=> é 42!λ"
(ZnCharacterWriteStream on: Stdio stdout) << '€'; lf.  "=> €"
Transcript printNl.  "=> Transcript"
Stdio stderr << 'a warning'; lf.  "stderr: a warning"
([ Stdio stdout nextPut: nil ] on: Error do: [ :error | error messageText ]) displayNl.
"=> A standard stream takes bytes and characters, not nil"
