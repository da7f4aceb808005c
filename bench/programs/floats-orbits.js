// Floats in objects: five bodies pull on one another, and their momentum must not change.
'use strict';

class Body {
    /**
     * @param {number} mass
     * @param {number} position
     * @param {number} speed
     */
    constructor(mass, position, speed) {
        this.mass = mass;
        this.x = position;
        this.y = 0;
        this.vx = 0;
        this.vy = speed;
    }

    momentum() { return this.mass * this.vy; }

    /**
     * @param {Body} other
     * @param {number} dt
     */
    fallTowards(other, dt) {
        const dx = other.x - this.x;
        const dy = other.y - this.y;
        const squared = dx * dx + dy * dy;
        const pull = dt * other.mass / (squared * Math.sqrt(squared));
        this.vx += dx * pull;
        this.vy += dy * pull;
    }

    /** @param {number} dt */
    move(dt) {
        this.x += this.vx * dt;
        this.y += this.vy * dt;
    }
}

class Orbits {
    constructor() {
        this.bodies = [new Body(1, 0, 0)];
        for (let n = 1; n <= 4; n++) this.bodies.push(new Body(0.0001, n * n, 1 / n));
    }

    /** @param {number} dt */
    step(dt) {
        for (const body of this.bodies) {
            for (const other of this.bodies) {
                if (body !== other) body.fallTowards(other, dt);
            }
        }
        for (const body of this.bodies) body.move(dt);
    }

    momentum() { return this.bodies.reduce((sum, body) => sum + body.momentum(), 0); }
    outermost() { return this.bodies[this.bodies.length - 1]; }
}

const orbits = new Orbits();
const before = orbits.momentum();
for (let i = 0; i < 120000; i++) orbits.step(0.001);
if (!(Math.abs(orbits.momentum() - before) < 1e-12)) throw new Error('wrong result');
if (!(Math.abs(orbits.outermost().y - 15.2373) < 0.001)) throw new Error('wrong result');
