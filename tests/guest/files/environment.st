environment := Smalltalk os environment.
environment at: 'SPYGLASS_TEST' put: 'a=b'.
(OSEnvironment current at: 'SPYGLASS_TEST') printNl.               "=> 'a=b'"
environment removeKey: 'SPYGLASS_TEST'.
[environment at: 'SPYGLASS_TEST'] on: KeyNotFound do: [:error | 'gone' displayNl].  "=> gone"
[environment at: 'A=B' put: ''] on: Error do: [:error | error messageText displayNl].
"=> 'A=B' cannot be the name of an environment variable"

OSPlatform current isUnix printNl.                                 "=> true"
OSPlatform current lineEnding asByteArray printNl.                 "=> #[10]"

"A locator follows the environment."
notes := FileLocator home / 'notes'.
environment at: 'HOME' put: '/home/ada'; removeKey: 'XDG_CACHE_HOME'.
notes printNl.                                                     "=> {home}/notes"
notes fullName displayNl.                                          "=> /home/ada/notes"
notes parent parent basename displayNl.                            "=> home"
FileLocator cache fullName displayNl.                              "=> /home/ada/.cache"
environment removeKey: 'HOME'.
[notes exists] on: FileSystemError do: [:error | error messageText displayNl].
"=> Cannot find {home}/notes: HOME is not set"
