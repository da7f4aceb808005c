// Exceptions: bank transfers that may be refused, with handlers at two depths and a cleanup.
'use strict';

// The other twins record no stack for an error that is handled, so this one does not either.
Error.stackTraceLimit = 0;

class Dice {
    constructor() { this.seed = 42; }

    /** @param {number} sides */
    roll(sides) {
        this.seed = this.seed * 16807 % 2147483647;
        return this.seed % sides + 1;
    }
}

class AccountFrozen extends Error {}

class Overdrawn extends Error {
    /** @param {number} shortfall */
    constructor(shortfall) {
        super();
        this.shortfall = shortfall;
    }
}

class Account {
    constructor() {
        this.balance = 500;
        this.frozen = false;
    }

    freeze() { this.frozen = true; }

    checkOpen() {
        if (this.frozen) throw new AccountFrozen('the account is frozen');
    }

    /** @param {number} amount */
    deposit(amount) { this.balance += amount; }

    /** @param {number} amount */
    withdraw(amount) {
        this.checkOpen();
        if (amount > this.balance) throw new Overdrawn(amount - this.balance);
        this.balance -= amount;
    }
}

class Bank {
    constructor() {
        this.opened = 0;
        this.closed = 0;
        this.shortfalls = 0;
        this.refusals = 0;
    }

    summary() { return this.opened - this.closed + this.shortfalls + this.refusals; }

    /** @param {() => void} action */
    inTransaction(action) {
        this.opened++;
        try {
            action();
        } finally {
            this.closed++;
        }
    }

    /**
     * @param {number} amount
     * @param {Account} payer
     * @param {Account} payee
     */
    move(amount, payer, payee) {
        this.inTransaction(() => {
            payee.checkOpen();
            payer.withdraw(amount);
            payee.deposit(amount);
        });
    }

    /**
     * @param {number} amount
     * @param {Account} payer
     * @param {Account} payee
     */
    transfer(amount, payer, payee) {
        try {
            this.move(amount, payer, payee);
        } catch (error) {
            if (!(error instanceof Overdrawn)) throw error;
            this.shortfalls += error.shortfall;
        }
    }

    /**
     * @param {number} amount
     * @param {Account} payer
     * @param {Account} payee
     */
    request(amount, payer, payee) {
        try {
            this.transfer(amount, payer, payee);
        } catch (error) {
            if (!(error instanceof AccountFrozen)) throw error;
            this.refusals += error.message.length;
        }
    }
}

const dice = new Dice();
const bank = new Bank();
const accounts = Array.from({ length: 20 }, () => new Account());
accounts[19].freeze();
for (let i = 0; i < 150000; i++) {
    bank.request(dice.roll(400), accounts[dice.roll(20) - 1], accounts[dice.roll(20) - 1]);
}
if (bank.summary() !== 6091760) throw new Error('wrong result');
