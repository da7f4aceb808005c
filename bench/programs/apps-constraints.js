// A constraint solver: counts the timetables for a conference, by search with forward checking.
'use strict';

class Talk {
    /** @param {number[]} slots */
    constructor(slots) {
        this.slots = slots;
        /** @type {number | null} */
        this.slot = null;
        /** @type {Rule[]} */
        this.rules = [];
    }

    isPlaced() { return this.slot !== null; }
    freedom() { return this.slots.length; }

    /**
     * @param {Talk} talk
     * @param {number} distance
     */
    avoid(talk, distance) {
        this.rules.push(new Apart(talk, distance));
        talk.rules.push(new Apart(this, distance));
    }

    /** @param {Talk} talk */
    precede(talk) {
        this.rules.push(new Before(talk, 1));
        talk.rules.push(new After(this, 1));
    }

    /**
     * @param {number} distance
     * @param {Talk} talk
     */
    stayWithin(distance, talk) {
        this.rules.push(new Near(talk, distance));
        talk.rules.push(new Near(this, distance));
    }
}

class Rule {
    /**
     * @param {Talk} other
     * @param {number} gap
     */
    constructor(other, gap) {
        this.other = other;
        this.gap = gap;
    }

    /**
     * @param {number} mine
     * @param {number} theirs
     * @returns {boolean}
     */
    allows(mine, theirs) { throw new Error(`a subclass must compare ${mine} and ${theirs}`); }

    /**
     * @param {number} slot
     * @param {Solver} solver
     */
    propagate(slot, solver) {
        const other = this.other;
        if (other.isPlaced()) return true;
        return solver.narrow(other, other.slots.filter((each) => this.allows(slot, each)));
    }
}

class Apart extends Rule {
    /**
     * @param {number} mine
     * @param {number} theirs
     */
    allows(mine, theirs) { return Math.abs(mine - theirs) >= this.gap; }
}

class Near extends Rule {
    /**
     * @param {number} mine
     * @param {number} theirs
     */
    allows(mine, theirs) { return Math.abs(mine - theirs) <= this.gap; }
}

class Before extends Rule {
    /**
     * @param {number} mine
     * @param {number} theirs
     */
    allows(mine, theirs) { return mine + this.gap <= theirs; }
}

class After extends Rule {
    /**
     * @param {number} mine
     * @param {number} theirs
     */
    allows(mine, theirs) { return theirs + this.gap <= mine; }
}

/** @typedef {{talk: Talk, slots: number[]}} Change */

class Solver {
    /** @param {Talk[]} talks */
    constructor(talks) {
        this.talks = talks;
        /** @type {Change[]} */
        this.trail = [];
    }

    /**
     * @param {Talk} talk
     * @param {number[]} slots
     */
    narrow(talk, slots) {
        if (slots.length < talk.freedom()) {
            this.trail.push({ talk, slots: talk.slots });
            talk.slots = slots;
        }
        return slots.length > 0;
    }

    /** @param {number} mark */
    undoTo(mark) {
        while (this.trail.length > mark) {
            const change = /** @type {Change} */ (this.trail.pop());
            change.talk.slots = change.slots;
        }
    }

    tightestTalk() {
        const open = this.talks.filter((talk) => !talk.isPlaced());
        if (open.length === 0) return null;
        return open.reduce((best, talk) => (talk.freedom() < best.freedom() ? talk : best));
    }

    /**
     * @param {Talk} talk
     * @param {number} slot
     */
    countWith(talk, slot) {
        const mark = this.trail.length;
        talk.slot = slot;
        const count = talk.rules.every((rule) => rule.propagate(slot, this)) ? this.count() : 0;
        talk.slot = null;
        this.undoTo(mark);
        return count;
    }

    /** @returns {number} */
    count() {
        const talk = this.tightestTalk();
        if (talk === null) return 1;
        return talk.slots.reduce((sum, slot) => sum + this.countWith(talk, slot), 0);
    }
}

const talks = Array.from({ length: 10 }, () => new Talk([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));
talks.forEach((talk, n) => {
    for (const later of talks.slice(n + 1)) talk.avoid(later, 1);
});
for (let n = 0; n < 7; n += 3) {
    talks[n].precede(talks[n + 1]);
    talks[n + 1].avoid(talks[n + 2], 3);
    talks[n].stayWithin(4, talks[n + 3]);
}
if (new Solver(talks).count() !== 40188) throw new Error('wrong result');
