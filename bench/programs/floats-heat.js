// Floats in arrays: heat spreads along a rod, from a hot end to a cold one.
'use strict';

class Rod {
    /** @param {number} length */
    constructor(length) {
        /** @type {number[]} */
        this.now = new Array(length).fill(0);
        this.now[0] = 100;
        this.next = [...this.now];
    }

    step() {
        const { now, next } = this;
        for (let i = 1; i < now.length - 1; i++) {
            const here = now[i];
            next[i] = here + 0.4 * (now[i - 1] + now[i + 1] - here - here);
        }
        this.now = next;
        this.next = now;
    }

    /** @param {number} i */
    temperatureAt(i) { return this.now[i]; }
}

const rod = new Rod(101);
for (let i = 0; i < 150000; i++) rod.step();
if (!(Math.abs(rod.temperatureAt(25) - 75) < 1e-6)) throw new Error('wrong result');
