"Exceptions: bank transfers that may be refused, with handlers at two depths and a cleanup."

Object subclass: Dice [
    | seed |
    initialize [ seed := 42 ]

    roll: sides [
        seed := seed * 16807 \\ 2147483647.
        ^seed \\ sides + 1
    ]
]

Error subclass: AccountFrozen []

Error subclass: Overdrawn [
    | shortfall |
    Overdrawn class >> by: amount [ ^self new shortfall: amount; signal ]
    shortfall [ ^shortfall ]
    shortfall: amount [ shortfall := amount ]
]

Object subclass: Account [
    | balance frozen |
    initialize [
        balance := 500.
        frozen := false
    ]

    freeze [ frozen := true ]
    checkOpen [ frozen ifTrue: [AccountFrozen signal: 'the account is frozen'] ]
    deposit: amount [ balance := balance + amount ]

    withdraw: amount [
        self checkOpen.
        amount > balance ifTrue: [Overdrawn by: amount - balance].
        balance := balance - amount
    ]
]

Object subclass: Bank [
    | opened closed shortfalls refusals |
    initialize [ opened := closed := shortfalls := refusals := 0 ]
    summary [ ^opened - closed + shortfalls + refusals ]

    inTransaction: aBlock [
        opened := opened + 1.
        ^aBlock ensure: [closed := closed + 1]
    ]

    move: amount from: payer to: payee [
        self inTransaction: [
            payee checkOpen.
            payer withdraw: amount.
            payee deposit: amount]
    ]

    transfer: amount from: payer to: payee [
        [self move: amount from: payer to: payee]
            on: Overdrawn
            do: [:error | shortfalls := shortfalls + error shortfall]
    ]

    request: amount from: payer to: payee [
        [self transfer: amount from: payer to: payee]
            on: AccountFrozen
            do: [:error | refusals := refusals + error messageText size]
    ]
]

dice := Dice new.
bank := Bank new.
accounts := (1 to: 20) collect: [:n | Account new].
accounts last freeze.
150000 timesRepeat: [
    bank
        request: (dice roll: 400)
        from: (accounts at: (dice roll: 20))
        to: (accounts at: (dice roll: 20))].
bank summary = 6091760 ifFalse: [Error signal: 'wrong result'].
