// Queries over a million records: filters, groups, a join, distinct counts and rankings.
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

class Sale {
    /** @param {number} customer @param {string} product @param {string} region @param {number} day @param {number} amount */
    constructor(customer, product, region, day, amount) {
        this.customer = customer;
        this.product = product;
        this.region = region;
        this.day = day;
        this.amount = amount;
    }
}

/** @template Key @param {Sale[]} all @param {(each: Sale) => Key} keyOf */
function groupedBy(all, keyOf) {
    /** @type {Map<Key, Sale[]>} */
    const groups = new Map();
    for (const each of all) {
        const key = keyOf(each);
        const group = groups.get(key);
        if (group) group.push(each);
        else groups.set(key, [each]);
    }
    return groups;
}

const dice = new Dice();
const products = Array.from({ length: 2000 }, (_, index) => `product-${index + 1}`);
const categories = new Map(products.map((each) => [each, dice.pick(['tools', 'food', 'books', 'garden', 'toys'])]));
const sales = [];
for (let n = 0; n < 1000000; n++) {
    sales.push(new Sale(dice.roll(50000), dice.pick(products), dice.pick(['north', 'south', 'east', 'west']),
        dice.roll(365), dice.roll(40000) / 4));
}

let total = 0;
for (const group of groupedBy(sales, (each) => each.region).values()) {
    total += group.reduce((best, each) => each.amount > best.amount ? each : best).day;
    total += new Set(group.map((each) => each.customer)).size;
}

/** @type {Map<string, number>} */
const revenue = new Map();
for (const each of sales.filter((sale) => sale.day >= 91 && sale.day <= 180)) {
    const key = `${categories.get(each.product)}/${each.region}`;
    revenue.set(key, (revenue.get(key) ?? 0) + each.amount);
}
total += Math.floor(revenue.get([...revenue.keys()].sort()[0]) ?? 0);

const spenders = [...groupedBy(sales, (each) => each.customer)]
    .map(([customer, group]) => ({ customer, spent: group.reduce((sum, sale) => sum + sale.amount, 0) }));
spenders.sort((a, b) => b.spent - a.spent || a.customer - b.customer);
total += spenders.slice(0, 100).reduce((sum, each) => sum + each.customer, 0);

const large = sales.filter((each) => each.amount > 9000);
large.sort((a, b) => a.product < b.product ? -1 : Number(a.product > b.product));
if (total + large[(large.length >> 1) - 1].product.length + large.length !== 66182005) throw new Error('wrong result');
