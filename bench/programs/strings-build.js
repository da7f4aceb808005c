// String building: renders invoices as text, with templates and concatenation.
'use strict';

const PRODUCTS = ['bolt', 'washer', 'hinge', 'door handle', 'padlock', 'wood screw', 'bracket'];

/** @param {number} cents */
function money(cents) {
    return `$${Math.floor(cents / 100)}.${String(cents % 100).padStart(2, '0')}`;
}

class Line {
    /**
     * @param {string} product
     * @param {number} quantity
     * @param {number} price
     */
    constructor(product, quantity, price) {
        this.product = product;
        this.quantity = quantity;
        this.price = price;
    }

    cost() { return this.quantity * this.price; }
    label() { return `${this.quantity} x ${this.product}`; }
}

class Invoice {
    /** @param {number} number */
    constructor(number) {
        this.number = number;
        /** @type {Line[]} */
        this.lines = [];
        for (let n = 1; n <= 8; n++) {
            const product = PRODUCTS[(number + n - 1) % PRODUCTS.length];
            this.lines.push(new Line(product, number * n % 40 + 1, (number * 37 + n * 101) % 5000));
        }
    }

    title() { return `Invoice ${this.number} for customer ${this.number % 97}`; }
    total() { return this.lines.reduce((sum, line) => sum + line.cost(), 0); }

    toString() {
        let text = `${this.title().toUpperCase()}\n`;
        this.lines.forEach((line, i) => {
            text += `${i + 1}. ${line.label().padEnd(24, '.')}${money(line.cost())}\n`;
        });
        return `${text}Total: ${money(this.total())}`;
    }
}

let total = 0;
for (let number = 1; number <= 25000; number++) {
    const text = new Invoice(number).toString();
    total += text.length + text.charCodeAt((number - 1) % text.length);
}
if (total !== 9583931) throw new Error('wrong result');
