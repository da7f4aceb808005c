// JSON in and out: prints orders, parses them, totals them by customer, and prints and parses that.
'use strict';

class Dice {
    constructor() { this.seed = 2026; }

    /** @param {number} sides */
    roll(sides) {
        this.seed = this.seed * 48271 % 2147483647;
        return this.seed % sides + 1;
    }

    /** @template T @param {T[]} choices */
    pick(choices) { return choices[this.roll(choices.length) - 1]; }
}

const PRODUCTS = ['kettle', 'lamp', 'Café table', 'rug', 'mirror "oval"', 'shelf', 'clock', 'stool'];
const CITIES = ['Oslo', 'Lyon', 'Köln', 'Porto', 'Leeds'];

/** @typedef {ReturnType<Shop['order']>} Order */

class Shop {
    constructor() { this.dice = new Dice(); }

    item() {
        return { product: this.dice.pick(PRODUCTS), count: this.dice.roll(5), price: this.dice.roll(4000) / 4 };
    }

    /** @param {number} id */
    order(id) {
        return {
            id,
            customer: { name: `customer ${this.dice.roll(300)}`, city: this.dice.pick(CITIES) },
            paid: this.dice.roll(4) > 1,
            note: this.dice.roll(3) === 1 ? 'Ring twice.\nLeave it at the door.' : null,
            items: Array.from({ length: this.dice.roll(4) }, () => this.item()),
        };
    }

    /** @param {Order[]} orders */
    summaryOf(orders) {
        /** @type {Record<string, {spent: number, orders: number[]}>} */
        const totals = {};
        for (const order of orders.filter((each) => each.paid)) {
            const entry = totals[order.customer.name] ??= { spent: 0, orders: [] };
            entry.orders.push(order.id);
            for (const each of order.items) entry.spent += each.count * each.price;
        }
        return totals;
    }
}

const shop = new Shop();
let total = 0;
for (let round = 0; round < 10; round++) {
    const orders = Array.from({ length: 2500 }, (_, index) => shop.order(index + 1));
    const lines = orders.map((each) => JSON.stringify(each));
    total += lines.filter((each) => JSON.parse(each).note !== null).length;
    const summary = shop.summaryOf(JSON.parse(JSON.stringify(orders)));
    for (const each of Object.values(JSON.parse(JSON.stringify(summary, null, 2)))) {
        total += Math.floor(each.spent) + each.orders.length;
    }
}
if (total !== 70155648) throw new Error('wrong result');
