// A parser that works a character at a time: reads recipes, with comments, into a tree.
'use strict';

/** @typedef {{weight(): number}} Part */

class Setting {
    /**
     * @param {string} name
     * @param {Part[]} values
     */
    constructor(name, values) {
        this.name = name;
        this.values = values;
    }

    weight() { return this.values.reduce((sum, each) => sum + each.weight(), this.name.length); }
}

class Section {
    /**
     * @param {string} name
     * @param {Part[]} entries
     */
    constructor(name, entries) {
        this.name = name;
        this.entries = entries;
    }

    weight() {
        return this.entries.reduce((sum, each) => sum + 2 * each.weight(), this.name.length);
    }
}

class Quantity {
    /**
     * @param {number} amount
     * @param {string} unit
     */
    constructor(amount, unit) {
        this.amount = amount;
        this.unit = unit;
    }

    weight() { return this.amount + this.unit.length; }
}

class Phrase {
    /** @param {string} text */
    constructor(text) { this.text = text; }
    weight() { return this.text.length; }
}

const HASH = 35, QUOTE = 34, COMMA = 44, SEMICOLON = 59, EQUALS = 61, OPEN = 123, CLOSE = 125;
const NEWLINE = 10, ZERO = 48;

/** @param {number} char */
const isBlank = (char) => char === 32 || char === NEWLINE || char === 9 || char === 13;

/** @param {number} char */
const isDigit = (char) => char >= ZERO && char <= ZERO + 9;

/** @param {number} char */
const isLetter = (char) => (char >= 97 && char <= 122) || (char >= 65 && char <= 90);

class RecipeParser {
    /** @param {string} text */
    constructor(text) {
        this.text = text;
        this.position = 0;
    }

    /** @param {string} text */
    static parse(text) { return new RecipeParser(text).entry(); }

    atEnd() { return this.position >= this.text.length; }
    peek() { return this.text.charCodeAt(this.position); }
    next() { return this.text.charCodeAt(this.position++); }

    /** @param {(char: number) => boolean} test */
    nextIs(test) { return !this.atEnd() && test(this.peek()); }

    /** @param {number} char */
    skip(char) {
        if (this.atEnd() || this.peek() !== char) return false;
        this.position++;
        return true;
    }

    skipBlanks() {
        while (this.nextIs(isBlank)) this.next();
        if (!this.skip(HASH)) return;
        while (!this.atEnd() && !this.skip(NEWLINE)) this.next();
        this.skipBlanks();
    }

    /** @param {number} char */
    accept(char) {
        this.skipBlanks();
        return this.skip(char);
    }

    /** @param {number} char */
    expect(char) {
        if (!this.accept(char)) throw new Error(`expected ${String.fromCharCode(char)}`);
    }

    word() {
        const start = this.position;
        while (this.nextIs(isLetter)) this.next();
        return this.text.slice(start, this.position);
    }

    quantity() {
        let amount = 0;
        while (this.nextIs(isDigit)) amount = amount * 10 + this.next() - ZERO;
        return new Quantity(amount, this.word());
    }

    quotation() {
        const start = this.position;
        while (!this.skip(QUOTE)) {
            if (this.atEnd()) throw new Error('unfinished quotation');
            this.next();
        }
        return this.text.slice(start, this.position - 1);
    }

    item() {
        if (this.accept(QUOTE)) return new Phrase(this.quotation());
        if (this.nextIs(isDigit)) return this.quantity();
        return new Phrase(this.word());
    }

    /** @param {string} name */
    setting(name) {
        const values = [this.item()];
        while (this.accept(COMMA)) values.push(this.item());
        this.expect(SEMICOLON);
        return new Setting(name, values);
    }

    /** @param {string} name */
    section(name) {
        const entries = [];
        while (!this.accept(CLOSE)) entries.push(this.entry());
        return new Section(name, entries);
    }

    /** @returns {Part} */
    entry() {
        this.skipBlanks();
        const name = this.word();
        if (this.accept(OPEN)) return this.section(name);
        this.expect(EQUALS);
        return this.setting(name);
    }
}

const recipe = `
    # Start the evening before, so that the dough can rest.
    bread {
        title = "A plain country loaf";
        serves = 8;
        dough {
            flour = 450g, 50g, wholemeal;
            water = 350ml;  # lukewarm
            extras = salt, yeast, "a spoon of honey";
        }
        baking { oven = 230C, 200C; time = 20min, 25min; }
    }
`;
const book = `book {${recipe.repeat(50)}}`;

let total = 0;
for (let i = 0; i < 150; i++) total += RecipeParser.parse(book).weight();
if (total !== 85275600) throw new Error('wrong result');
