// Floats in small vector objects: a chain of beads on springs swings until it hangs still.
'use strict';

class Vector {
    /**
     * @param {number} x
     * @param {number} y
     * @param {number} z
     */
    constructor(x, y, z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** @param {Vector} other */
    plus(other) { return new Vector(this.x + other.x, this.y + other.y, this.z + other.z); }

    /** @param {Vector} other */
    minus(other) { return new Vector(this.x - other.x, this.y - other.y, this.z - other.z); }

    /** @param {number} factor */
    times(factor) { return new Vector(this.x * factor, this.y * factor, this.z * factor); }

    /** @param {Vector} other */
    dot(other) { return this.x * other.x + this.y * other.y + this.z * other.z; }

    length() { return Math.sqrt(this.dot(this)); }
}

const GRAVITY = new Vector(0, -9.8, 0);

class Bead {
    /** @param {Vector} position */
    constructor(position) {
        this.position = position;
        this.velocity = new Vector(0, 0, 0);
        this.force = GRAVITY;
    }

    /** @param {Vector} force */
    push(force) { this.force = this.force.plus(force); }

    /** @param {Vector} force */
    pull(force) { this.force = this.force.minus(force); }

    /** @param {number} dt */
    move(dt) {
        this.velocity = this.velocity.times(0.995).plus(this.force.times(dt));
        this.position = this.position.plus(this.velocity.times(dt));
        this.force = GRAVITY;
    }
}

class Spring {
    /**
     * @param {Bead} start
     * @param {Bead} end
     */
    constructor(start, end) {
        this.start = start;
        this.end = end;
        this.restLength = this.span().length();
        this.stiffness = 980;
    }

    span() { return this.end.position.minus(this.start.position); }

    act() {
        const span = this.span();
        const length = span.length();
        const tension = span.times(this.stiffness * (length - this.restLength) / length);
        this.start.push(tension);
        this.end.pull(tension);
    }
}

const beads = Array.from({ length: 21 }, (_, n) => new Bead(new Vector(0.6 * n, 0, 0.8 * n)));
const loose = beads.slice(1);
const springs = loose.map((lower, n) => new Spring(beads[n], lower));
for (let i = 0; i < 8000; i++) {
    for (const spring of springs) spring.act();
    for (const bead of loose) bead.move(0.01);
}
if (!(Math.abs(beads[20].position.y + 22.1) < 1e-6)) throw new Error('wrong result');
