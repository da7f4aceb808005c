// Small immutable values that die at once.
'use strict';

class Vector {
    /**
     * @param {number} x
     * @param {number} y
     */
    constructor(x, y) {
        this.x = x;
        this.y = y;
    }

    /** @param {Vector} other */
    plus(other) { return new Vector(this.x + other.x, this.y + other.y); }

    /** @param {number} factor */
    times(factor) { return new Vector(this.x * factor, this.y * factor); }
}

/** @param {number} count */
function walk(count) {
    let position = new Vector(0, 0);
    const step = new Vector(1, 2);
    for (let i = 1; i <= count; i++) position = position.plus(step.times(i));
    return position;
}

if (walk(1500000).y !== 1500000 * 1500001) throw new Error('wrong result');
