"What an earlier release wrote reads whole."
"no stress: it reads a value of every kind"
expected := Smalltalk load: 'fixtures/samples.st'.
stored := STON fromString: 'fixtures/9bd1a43.ston' asFileReference contents.
stored size printNl.                                                        "=> 53"
((1 to: expected size) reject: [:index |
    (stored at: index) = (expected at: index)
        and: [(stored at: index) class == (expected at: index) class]]) printNl.  "=> #()"
