// Calls from one place to 1 receiver class: prices the items in a mailbag.
'use strict';

class Dice {
    constructor() { this.seed = 42; }

    /** @param {number} sides */
    roll(sides) {
        this.seed = this.seed * 16807 % 2147483647;
        return this.seed % sides + 1;
    }
}

class Mail {
    /** @param {number} weight */
    constructor(weight) { this.weight = weight; }
}

class Letter extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 2 + zone; }
}

/** @typedef {{postageTo(zone: number): number}} Item */

class Mailbag {
    constructor() {
        /** @type {Item[]} */
        this.items = [];
    }

    /** @param {Item} item */
    add(item) { this.items.push(item); }

    /** @param {number} zone */
    postageTo(zone) {
        let sum = 0;
        for (const item of this.items) sum += item.postageTo(zone);
        return sum;
    }
}

const kinds = [Letter];
const dice = new Dice();
const bag = new Mailbag();
for (let grams = 1; grams <= 200; grams++) {
    const Kind = kinds[dice.roll(kinds.length) - 1];
    bag.add(new Kind(grams));
}

let total = 0;
for (let zone = 1; zone <= 40000; zone++) total += bag.postageTo(zone);
if (total !== 161612000000) throw new Error('wrong result');
