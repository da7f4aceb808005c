"exit: 1"
"stderr: ZeroDivide"
Smalltalk onShutdown: [1 / 0]; shutDown: 0.
Process receive.
