"options: --virtual-clock"
"exit: 1"
"stderr: gave up waiting for"
Smalltalk onShutdown: [1 day wait]; shutDown: 0.
Process receive.
