// A typesetter: documents of nested boxes are broken into lines and drawn as text at many widths.

'use strict';

/** A seeded generator whose products are exact in a double. */
class Dice {
    /** @param {number} seed */
    constructor(seed) { this.state = seed; }
    /** @param {number} limit */
    below(limit) {
        this.state = (this.state * 48271) % 2147483647;
        return this.state % limit;
    }
    /** @param {number} low @param {number} high */
    between(low, high) { return low + this.below(high - low + 1); }
    /** @template T @param {readonly T[]} choices */
    pick(choices) { return choices[this.below(choices.length)]; }
}

/** A page of characters. What passes its right edge is lost. */
class Canvas {
    /** @param {number} width @param {number} height */
    constructor(width, height) {
        this.width = width;
        /** @type {string[][]} */
        this.rows = Array.from({ length: height }, () => new Array(width).fill(' '));
    }
    /** @param {string} character @param {number} x @param {number} y */
    put(character, x, y) { if (x < this.width) this.rows[y][x] = character; }
    /** @param {string} text @param {number} x @param {number} y */
    write(text, x, y) { for (let i = 0; i < text.length; i++) this.put(text[i], x + i, y); }
    /** @param {number} length @param {string} character @param {number} x @param {number} y */
    across(length, character, x, y) {
        for (let i = 0; i < length; i++) this.put(character, x + i, y);
    }
    /** @param {number} length @param {string} character @param {number} x @param {number} y */
    down(length, character, x, y) {
        for (let i = 0; i < length; i++) this.put(character, x, y + i);
    }
    lines() { return this.rows.map((row) => row.join('').trimEnd()); }
}

class Word {
    /** @param {string} letters */
    constructor(letters) { this.letters = letters; }
    width() { return this.letters.length; }
    text() { return this.letters; }
}

class Acronym extends Word {
    text() { return this.letters.toUpperCase(); }
}

class MarkedWord extends Word {
    width() { return super.width() + this.opening().length + this.closing().length; }
    text() { return this.opening() + super.text() + this.closing(); }
    /** @returns {string} */
    opening() { throw new Error('abstract'); }
    closing() { return this.opening(); }
}

class StrongWord extends MarkedWord {
    opening() { return '**'; }
}

class LinkWord extends MarkedWord {
    opening() { return '<'; }
    closing() { return '>'; }
}

class Line {
    /** @param {Word[]} words */
    constructor(words) {
        this.words = words;
        this.width = words.reduce((sum, word) => sum + word.width(), words.length - 1);
    }
    /** @param {number} measure */
    slackIn(measure) { return Math.max(measure - this.width, 0); }
}

class Breaker {
    /** @type {(words: Word[], measure: number) => number[]} */
    ends() { throw new Error('abstract'); }
    /** @param {Word[]} words @param {number} measure */
    breakLines(words, measure) {
        const lines = [];
        let first = 0;
        for (const end of this.ends(words, measure)) {
            lines.push(new Line(words.slice(first, end)));
            first = end;
        }
        return lines;
    }
}

class GreedyBreaker extends Breaker {
    /** @param {Word[]} words @param {number} measure */
    ends(words, measure) {
        const ends = [];
        let used = -1;
        words.forEach((word, index) => {
            used += 1 + word.width();
            if (used > measure && index > 0) {
                ends.push(index);
                used = word.width();
            }
        });
        ends.push(words.length);
        return ends;
    }
}

/** Finds the breaks with the least sum of squared slack, working back from the last word. */
class BalancedBreaker extends Breaker {
    /** @param {Word[]} words @param {number} measure */
    ends(words, measure) {
        /** @type {number[]} */
        const costs = new Array(words.length + 1).fill(0);
        /** @type {number[]} */
        const bestEnds = new Array(words.length).fill(0);
        for (let first = words.length - 1; first >= 0; first--) {
            this.eachLine(words, first, measure, (end, slack) => {
                const cost = end === words.length ? 0 : slack * slack + costs[end];
                if (end === first + 1 || cost < costs[first]) {
                    costs[first] = cost;
                    bestEnds[first] = end;
                }
            });
        }
        const ends = [];
        for (let first = 0; first < words.length; first = bestEnds[first]) {
            ends.push(bestEnds[first]);
        }
        return ends;
    }
    /**
     * @param {Word[]} words @param {number} first @param {number} measure
     * @param {(end: number, slack: number) => void} visit
     */
    eachLine(words, first, measure, visit) {
        let used = -1;
        for (let last = first; last < words.length; last++) {
            used += 1 + words[last].width();
            if (used > measure && last > first) return;
            visit(last + 1, measure - used);
        }
    }
}

class FlushLeft {
    /** @type {(slack: number) => number} */
    indent() { return 0; }
    /** @type {(index: number, count: number, slack: number) => number} */
    gap() { return 1; }
    /** @returns {FlushLeft} */
    forLastLine() { return this; }
    /**
     * @param {Line} line @param {number} measure
     * @param {Canvas} canvas @param {number} x @param {number} y
     */
    draw(line, measure, canvas, x, y) {
        const slack = line.slackIn(measure);
        let pen = x + this.indent(slack);
        line.words.forEach((word, index) => {
            if (index > 0) pen += this.gap(index, line.words.length - 1, slack);
            canvas.write(word.text(), pen, y);
            pen += word.width();
        });
    }
}

class FlushRight extends FlushLeft {
    /** @param {number} slack */
    indent(slack) { return slack; }
}

class Centred extends FlushLeft {
    /** @param {number} slack */
    indent(slack) { return Math.floor(slack / 2); }
}

class Justified extends FlushLeft {
    /** @param {number} index @param {number} count @param {number} slack */
    gap(index, count, slack) { return 1 + Math.floor((slack + count - index) / count); }
    forLastLine() { return new FlushLeft(); }
}

/** @typedef {(canvas: Canvas, x: number, y: number) => void} Drawing */

/** A box is given its width, and works out its height. */
class Box {
    constructor() {
        this.width = 0;
        this.height = 0;
    }
    /** @param {number} measure */
    fit(measure) {
        this.width = Math.max(measure, 1);
        this.height = this.arrange();
    }
    /** @returns {number} */
    arrange() { throw new Error('abstract'); }
    /** @type {Drawing} */
    draw() { throw new Error('abstract'); }
}

class Paragraph extends Box {
    /** @param {Word[]} words @param {Breaker} breaker @param {FlushLeft} alignment */
    constructor(words, breaker, alignment) {
        super();
        this.words = words;
        this.breaker = breaker;
        this.alignment = alignment;
        /** @type {Line[]} */
        this.lines = [];
    }
    arrange() {
        this.lines = this.breaker.breakLines(this.words, this.width);
        return this.lines.length;
    }
    /** @type {Drawing} */
    draw(canvas, x, y) {
        this.lines.forEach((line, index) => {
            const isLast = index === this.lines.length - 1;
            const alignment = isLast ? this.alignment.forLastLine() : this.alignment;
            alignment.draw(line, this.width, canvas, x, y + index);
        });
    }
}

class Heading extends Paragraph {
    arrange() { return super.arrange() + 1; }
    /** @type {Drawing} */
    draw(canvas, x, y) {
        super.draw(canvas, x, y);
        canvas.across(this.width, '=', x, y + this.height - 1);
    }
}

class Group extends Box {
    /** @param {Box[]} children */
    constructor(children) {
        super();
        this.children = children;
    }
}

class Column extends Group {
    spacing() { return 0; }
    arrange() {
        for (const child of this.children) child.fit(this.width);
        const spaces = this.spacing() * (this.children.length - 1);
        return this.children.reduce((sum, child) => sum + child.height, spaces);
    }
    /** @type {Drawing} */
    draw(canvas, x, y) {
        let top = y;
        for (const child of this.children) {
            child.draw(canvas, x, top);
            top += child.height + this.spacing();
        }
    }
}

class Section extends Column {
    spacing() { return 1; }
}

class Row extends Group {
    gutter() { return 2; }
    arrange() {
        const count = this.children.length;
        const share = Math.floor((this.width - this.gutter() * (count - 1)) / count);
        for (const child of this.children) child.fit(share);
        return this.children.reduce((tallest, child) => Math.max(tallest, child.height), 0);
    }
    /** @type {Drawing} */
    draw(canvas, x, y) {
        let left = x;
        for (const child of this.children) {
            child.draw(canvas, left, y);
            left += child.width + this.gutter();
        }
    }
}

class TableRow extends Row {
    gutter() { return 1; }
    arrange() { return super.arrange() + 1; }
    /** @type {Drawing} */
    draw(canvas, x, y) {
        super.draw(canvas, x, y);
        canvas.across(this.width, '.', x, y + this.height - 1);
    }
}

class Inset extends Box {
    /** @param {Box} content */
    constructor(content) {
        super();
        this.content = content;
    }
    left() { return 2; }
    right() { return 0; }
    border() { return 0; }
    arrange() {
        this.content.fit(this.width - this.left() - this.right());
        return this.content.height + 2 * this.border();
    }
    /** @type {Drawing} */
    draw(canvas, x, y) {
        this.content.draw(canvas, x + this.left(), y + this.border());
        this.decorate(canvas, x, y);
    }
    /** @type {Drawing} */
    decorate() { throw new Error('abstract'); }
}

class ListItem extends Inset {
    /** @param {Box} content @param {number} number */
    constructor(content, number) {
        super(content);
        this.label = `${number}.`;
    }
    left() { return this.label.length + 1; }
    /** @type {Drawing} */
    decorate(canvas, x, y) { canvas.write(this.label, x, y); }
}

class Quotation extends Inset {
    /** @type {Drawing} */
    decorate(canvas, x, y) { canvas.down(this.height, '|', x, y); }
}

class Panel extends Quotation {
    right() { return 2; }
    border() { return 1; }
    /** @type {Drawing} */
    decorate(canvas, x, y) {
        super.decorate(canvas, x, y);
        canvas.down(this.height, '|', x + this.width - 1, y);
        canvas.across(this.width, '-', x, y);
        canvas.across(this.width, '-', x, y + this.height - 1);
    }
}

class Author {
    constructor() {
        this.dice = new Dice(1455);
        this.vocabulary = Array.from({ length: 300 }, () => this.coinWord());
        this.breakers = [new GreedyBreaker(), new BalancedBreaker()];
        this.alignments = [new FlushLeft(), new FlushRight(), new Centred(), new Justified()];
    }
    /** @template T @param {number} low @param {number} high @param {(n: number) => T} make */
    several(low, high, make) {
        return Array.from({ length: this.dice.between(low, high) }, (_, i) => make(i + 1));
    }
    coinWord() {
        const syllables = 'a ben co dra el fi gon is lu mer o ta'.split(' ');
        return this.several(1, 3, () => this.dice.pick(syllables)).join('');
    }
    word() {
        const isPlain = this.dice.below(5) !== 0;
        const Kind = isPlain ? Word : this.dice.pick([Acronym, StrongWord, LinkWord]);
        return new Kind(this.dice.pick(this.vocabulary));
    }
    /** @param {typeof Paragraph} Kind @param {number} limit */
    text(Kind, limit) {
        const words = this.several(2, limit, () => this.word());
        return new Kind(words, this.dice.pick(this.breakers), this.dice.pick(this.alignments));
    }
    tableRow() { return new TableRow(this.several(2, 4, () => this.text(Paragraph, 6))); }
    /** @param {number} depth */
    list(depth) {
        return new Column(this.several(2, 5, (n) => new ListItem(this.block(depth), n)));
    }
    /** @param {number} depth @returns {Box} */
    block(depth) {
        const inner = depth - 1;
        switch (depth === 0 ? 9 : this.dice.below(9)) {
            case 0: return new Quotation(this.block(inner));
            case 1: return new Panel(this.section(inner));
            case 2: return new Row([this.block(inner), this.block(inner)]);
            case 3: return this.list(inner);
            case 4: return new Column(this.several(2, 5, () => this.tableRow()));
            default: return this.text(Paragraph, 70);
        }
    }
    /** @param {number} depth */
    section(depth) {
        return new Section([this.text(Heading, 5), ...this.several(1, 4, () => this.block(depth))]);
    }
    document() { return new Section(this.several(3, 6, () => this.section(3))); }
}

const author = new Author();
let checksum = 0;
for (let round = 0; round < 90; round++) {
    const document = author.document();
    for (const measure of [56, 64, 72, 80, 100, 120]) {
        document.fit(measure);
        const canvas = new Canvas(measure, document.height);
        document.draw(canvas, 0, 0);
        for (const line of canvas.lines()) {
            checksum++;
            for (let i = 0; i < line.length; i++) {
                checksum = (checksum * 31 + line.charCodeAt(i)) % 1000003;
            }
        }
    }
}
if (checksum !== 10442) throw new Error('wrong result');
