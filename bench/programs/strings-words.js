// String keys: splits lines into words, and counts them in a map regardless of case.
'use strict';

class Dice {
    constructor() { this.seed = 42; }

    /** @param {number} sides */
    roll(sides) {
        this.seed = this.seed * 16807 % 2147483647;
        return this.seed % sides + 1;
    }
}

const SYLLABLES = [
    'ka', 'lo', 'mi', 'Ren', 'tu', 'sha', 'ren', 'or', 'Ka', 'vin', 'e', 'dor', 'pli', 'us',
];

class Author {
    constructor() {
        this.dice = new Dice();
        this.vocabulary = Array.from({ length: 5000 }, () => this.inventWord());
    }

    inventWord() {
        let word = '';
        for (let n = this.dice.roll(4); n > 0; n--) {
            word += SYLLABLES[this.dice.roll(SYLLABLES.length) - 1];
        }
        return word;
    }

    word() { return this.vocabulary[this.dice.roll(this.dice.roll(this.vocabulary.length)) - 1]; }
    line() { return Array.from({ length: 12 }, () => this.word()).join(' '); }
}

class WordCount {
    constructor() {
        /** @type {Map<string, number>} */
        this.counts = new Map();
    }

    /** @param {string} word */
    add(word) { this.counts.set(word, (this.counts.get(word) ?? 0) + 1); }

    /** @param {string} line */
    addLine(line) {
        for (const word of line.split(/\s+/)) this.add(word.toLowerCase());
    }

    score() {
        let sum = 0;
        for (const [word, count] of this.counts) sum += word.length * count * count;
        return sum;
    }
}

const author = new Author();
const lines = Array.from({ length: 2000 }, () => author.line());
let total = 0;
for (let i = 0; i < 45; i++) {
    const words = new WordCount();
    for (const line of lines) words.addLine(line);
    total += words.score();
}
if (total !== 535121190) throw new Error('wrong result');
