// Calls from one place to 20 receiver classes: prices the items in a mailbag.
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

class Postcard extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 3 + zone; }
}

class Parcel extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 4 + zone; }
}

class Packet extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 5 + zone; }
}

class Tube extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 6 + zone; }
}

class Crate extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 7 + zone; }
}

class Pallet extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 8 + zone; }
}

class Barrel extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 9 + zone; }
}

class Sack extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 10 + zone; }
}

class Envelope extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 11 + zone; }
}

class Carton extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 12 + zone; }
}

class Bundle extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 13 + zone; }
}

class Trunk extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 14 + zone; }
}

class Hamper extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 15 + zone; }
}

class Drum extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 16 + zone; }
}

class Reel extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 17 + zone; }
}

class Satchel extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 18 + zone; }
}

class Flask extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 19 + zone; }
}

class Basket extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 20 + zone; }
}

class Chest extends Mail {
    /** @param {number} zone */
    postageTo(zone) { return this.weight * 21 + zone; }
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

const kinds = [
    Letter, Postcard, Parcel, Packet, Tube, Crate, Pallet, Barrel, Sack, Envelope, Carton,
    Bundle, Trunk, Hamper, Drum, Reel, Satchel, Flask, Basket, Chest,
];
const dice = new Dice();
const bag = new Mailbag();
for (let grams = 1; grams <= 200; grams++) {
    const Kind = kinds[dice.roll(kinds.length) - 1];
    bag.add(new Kind(grams));
}

let total = 0;
for (let zone = 1; zone <= 40000; zone++) total += bag.postageTo(zone);
if (total !== 169412800000) throw new Error('wrong result');
