// The library's sort with a comparison: ranks runners by time, by age group and by name.
'use strict';

class Dice {
    constructor() { this.seed = 42; }

    /** @param {number} sides */
    roll(sides) {
        this.seed = this.seed * 16807 % 2147483647;
        return this.seed % sides + 1;
    }
}

class Runner {
    /**
     * @param {number} bib
     * @param {string} name
     * @param {number} age
     * @param {number} seconds
     */
    constructor(bib, name, age, seconds) {
        this.bib = bib;
        this.name = name;
        this.age = age;
        this.seconds = seconds;
    }

    /** @param {Runner} other */
    compareTime(other) { return this.seconds - other.seconds || this.bib - other.bib; }
}

class Race {
    constructor() {
        /** @type {Runner[]} */
        this.runners = [];
    }

    /** @param {Runner} runner */
    enter(runner) { this.runners.push(runner); }

    /** @param {(a: Runner, b: Runner) => number} compare */
    sorted(compare) { return [...this.runners].sort(compare); }

    byTime() { return this.sorted((a, b) => a.compareTime(b)); }
    byAge() { return this.sorted((a, b) => a.age - b.age || a.compareTime(b)); }
    byName() { return this.sorted((a, b) => (a.name < b.name ? -1 : a.name > b.name ? 1 : 0)); }
}

const dice = new Dice();
let total = 0;
for (let i = 0; i < 40; i++) {
    const race = new Race();
    for (let bib = 1; bib <= 2000; bib++) {
        const name = `runner${bib * 7919 % 10007}`;
        race.enter(new Runner(bib, name, 17 + dice.roll(50), 7200 + dice.roll(9000)));
    }
    for (const ranking of [race.byTime(), race.byAge(), race.byName()]) {
        for (const runner of ranking) total = (total * 31 + runner.bib) % 1000003;
    }
}
if (total !== 816286) throw new Error('wrong result');
