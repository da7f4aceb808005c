// A parser: reads a light markup of headings, lists, emphasis and links into a tree, and writes it as HTML.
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

class Words {
    /** @param {string} text */
    constructor(text) { this.text = text; }

    html() { return this.text.replaceAll('&', '&amp;').replaceAll('<', '&lt;'); }
}

class Tagged {
    /** @param {string} tag @param {(Words | Tagged)[]} children @param {string} [target] */
    constructor(tag, children, target) {
        this.tag = tag;
        this.children = children;
        this.target = target;
    }

    /** @returns {string} */
    html() {
        const link = this.target === undefined ? '' : ` href="${this.target}"`;
        return `<${this.tag}${link}>${this.children.map((each) => each.html()).join('')}</${this.tag}>`;
    }
}

class MarkupParser {
    text = '';
    position = 0;

    /** @param {string} text */
    parse(text) {
        const blocks = [];
        let lines = [];
        for (const each of text.split('\n')) {
            if (each.trim() !== '') {
                lines.push(each.trim());
            } else if (lines.length > 0) {
                blocks.push(this.blockOf(lines));
                lines = [];
            }
        }
        return new Tagged('body', blocks);
    }

    /** @param {string[]} lines */
    blockOf(lines) {
        if (lines[0].startsWith('- ')) return new Tagged('ul', lines.map((each) => this.element('li', each.slice(2))));
        if (lines[0][0] !== '#') return this.element('p', lines.join(' '));
        const level = lines[0].indexOf(' ');
        return this.element(`h${level}`, lines[0].slice(level + 1));
    }

    /** @param {string} tag @param {string} text */
    element(tag, text) {
        this.text = text;
        this.position = 0;
        return new Tagged(tag, this.spansUpTo(''));
    }

    /** @param {string} closer @returns {(Words | Tagged)[]} */
    spansUpTo(closer) {
        const spans = [];
        while (this.position < this.text.length && !this.take(closer)) spans.push(this.span());
        return spans;
    }

    span() {
        if (this.take('*')) return new Tagged('b', this.spansUpTo('*'));
        if (this.take('`')) return new Tagged('code', [new Words(this.upTo('`'))]);
        if (this.take('[')) {
            const label = this.spansUpTo(']');
            this.position++;
            return new Tagged('a', label, this.upTo(')'));
        }
        const start = this.position;
        while (this.position < this.text.length && !'*`[]'.includes(this.text[this.position])) this.position++;
        return new Words(this.text.slice(start, this.position));
    }

    /** @param {string} character */
    take(character) {
        if (this.text[this.position] !== character) return false;
        this.position++;
        return true;
    }

    /** @param {string} character */
    upTo(character) {
        const start = this.position;
        this.position = this.text.indexOf(character, start) + 1;
        return this.text.slice(start, this.position - 1);
    }
}

const dice = new Dice();
const phrases = ['the tide', 'comes in', 'at dusk', '*salt & rope*', 'and', '`depth < 3`', 'over the bar', 'slowly',
    '[a `chart` of it](maps/7.html)', 'harbour lights', 'while we wait'];
const sentence = () => Array.from({ length: dice.roll(12) }, () => dice.pick(phrases)).join(' ');
const pages = Array.from({ length: 60 }, () => {
    let page = '';
    for (let block = 0; block < 80; block++) {
        const prefix = dice.pick(['', '', '  ', '- ', '## ']);
        for (let n = prefix === '## ' ? 1 : dice.roll(5); n > 0; n--) page += `${prefix}${sentence()}\n`;
        page += '\n';
    }
    return page;
});
let total = 0;
for (let round = 0; round < 8; round++) {
    for (const each of pages) total += new MarkupParser().parse(each).html().length;
}
if (total !== 11205536) throw new Error('wrong result');
