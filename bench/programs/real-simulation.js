// A simulation: patients pass through the wards of a clinic, driven by a heap of timed events.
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

/** @typedef {{time: number, order: number, action: () => void}} Timed */

/** @param {Timed} a @param {Timed} b */
const precedes = (a, b) => a.time < b.time || (a.time === b.time && a.order < b.order);

class Clock {
    now = 0;
    count = 0;
    /** @type {Timed[]} */
    events = [];

    /** @param {number} delay @param {() => void} action */
    after(delay, action) {
        const event = { time: this.now + delay, order: ++this.count, action };
        let hole = this.events.length;
        for (; hole > 0 && precedes(event, this.events[(hole - 1) >> 1]); hole = (hole - 1) >> 1) {
            this.events[hole] = this.events[(hole - 1) >> 1];
        }
        this.events[hole] = event;
    }

    takeFirst() {
        const events = this.events;
        const first = events[0];
        const last = /** @type {Timed} */ (events.pop());
        let hole = 0;
        for (let child = 1; child < events.length; hole = child, child = 2 * hole + 1) {
            if (child + 1 < events.length && precedes(events[child + 1], events[child])) child++;
            if (!precedes(events[child], last)) break;
            events[hole] = events[child];
        }
        if (events.length > 0) events[hole] = last;
        return first;
    }

    run() {
        while (this.events.length > 0) {
            const event = this.takeFirst();
            this.now = event.time;
            event.action();
        }
    }
}

class Ward {
    /** @type {{patient: Patient, since: number}[]} */
    queue = [];
    /** @type {Map<number, number>} */
    waits = new Map();

    /** @param {Clock} clock @param {Dice} dice @param {number} staff @param {number} pace */
    constructor(clock, dice, staff, pace) {
        this.clock = clock;
        this.dice = dice;
        this.free = staff;
        this.pace = pace;
    }

    /** @param {Patient} patient */
    admit(patient) {
        this.queue.push({ patient, since: this.clock.now });
        this.callNext();
    }

    callNext() {
        const entry = this.free > 0 && this.queue.shift();
        if (!entry) return;
        const wait = Math.floor(this.clock.now - entry.since);
        this.waits.set(wait, (this.waits.get(wait) ?? 0) + 1);
        this.free--;
        this.clock.after(this.pace * this.dice.roll(1000) / 500, () => {
            this.free++;
            entry.patient.moveOn();
            this.callNext();
        });
    }

    score() { return [...this.waits].reduce((sum, [wait, count]) => sum + wait * count, 0); }
}

class Patient {
    /** @param {Ward[]} route @param {Set<Patient>} present */
    constructor(route, present) {
        this.route = route;
        this.present = present;
        present.add(this);
    }

    moveOn() {
        const ward = this.route.shift();
        if (ward) ward.admit(this);
        else this.present.delete(this);
    }
}

const dice = new Dice();
const clock = new Clock();
const wards = Array.from({ length: 12 }, (_, index) => new Ward(clock, dice, index + 4, index * 3 + 12));
/** @type {Set<Patient>} */
const present = new Set();
let busiest = 0;
let left = 150000;
function arrive() {
    new Patient(Array.from({ length: dice.roll(6) }, () => dice.pick(wards)), present).moveOn();
    busiest = Math.max(busiest, present.size);
    if (--left > 0) clock.after(dice.roll(1000) / 500, arrive);
}
arrive();
clock.run();
if (wards.reduce((sum, each) => sum + each.score(), busiest) !== 5055192) throw new Error('wrong result');
