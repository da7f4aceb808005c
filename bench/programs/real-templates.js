// A template engine: compiles a page with fields, filters and sections, and fills it from objects.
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

class Scope {
    /** @param {Record<string, any>} values @param {Scope | null} outer */
    constructor(values, outer) {
        this.values = values;
        this.outer = outer;
    }

    /** @param {string} name @returns {any} */
    get(name) { return name in this.values ? this.values[name] : this.outer?.get(name); }

    /** @param {string[]} path */
    follow(path) { return path.slice(1).reduce((value, name) => value[name], this.get(path[0])); }
}

class Verbatim {
    /** @param {string} text */
    constructor(text) { this.text = text; }

    render() { return this.text; }
}

/** @type {Record<string, (value: any) => string>} */
const FILTERS = {
    upper: (value) => value.toUpperCase(),
    money: (value) => (value / 100).toFixed(2),
    padded: (value) => String(value).padStart(6),
    list: (value) => value.join(', '),
};

class Field {
    /** @param {string} source */
    constructor(source) {
        const parts = source.split('|').map((each) => each.trim());
        this.path = parts[0].split('.');
        this.filters = parts.slice(1).map((each) => FILTERS[each]);
    }

    /** @param {Scope} scope */
    render(scope) {
        const text = String(this.filters.reduce((value, filter) => filter(value), scope.follow(this.path)));
        return text.replace(/[<&]/g, (each) => each === '<' ? '&lt;' : '&amp;');
    }
}

class Input {
    /** @param {string} text */
    constructor(text) { this.rest = text; }

    /** @param {string} end */
    upTo(end) {
        const index = this.rest.indexOf(end);
        const piece = index < 0 ? this.rest : this.rest.slice(0, index);
        this.rest = this.rest.slice(piece.length + end.length);
        return piece;
    }
}

class Section {
    /** @param {string} name @param {Input} input */
    constructor(name, input) {
        this.name = name;
        /** @type {(Verbatim | Field | Section)[]} */
        this.parts = [];
        for (;;) {
            this.parts.push(new Verbatim(input.upTo('{{')));
            if (input.rest === '') return;
            const tag = input.upTo('}}');
            if (tag[0] === '/') return;
            this.parts.push(tag[0] === '#' ? new Section(tag.slice(1), input) : new Field(tag));
        }
    }

    /** @param {Scope} scope @returns {string} */
    render(scope) {
        const value = scope.get(this.name);
        if (value === true) return this.renderParts(scope);
        return Array.isArray(value) ? value.map((each) => this.renderParts(new Scope(each, scope))).join('') : '';
    }

    /** @param {Scope} scope */
    renderParts(scope) {
        let text = '';
        for (const each of this.parts) text += each.render(scope);
        return text;
    }
}

const source = '<h1>{{shop.name | upper}}</h1><table>{{#rows}}<tr id="r{{id}}"><td>{{id | padded}}</td><td>{{title}}</td>' +
    '<td>{{price | money}} {{shop.currency}}</td>{{#sale}}<td>On sale at {{shop.name}}!</td>{{/sale}}' +
    '<td>{{tags | list | upper}}</td></tr>{{/rows}}</table>';
const dice = new Dice();
let total = 0;
for (let round = 0; round < 1500; round++) {
    const rows = Array.from({ length: 50 }, () => ({
        id: dice.roll(90000),
        title: dice.pick(['Nuts & bolts', 'Rope, 20 m', 'Lamp <b>oil', 'A tin of blue paint']),
        price: dice.roll(99999),
        sale: dice.roll(3) === 1,
        tags: Array.from({ length: dice.roll(3) }, () => dice.pick(['new', 'heavy', 'marine'])),
    }));
    const data = { shop: { name: 'Quay & Co', currency: 'EUR' }, rows };
    total += new Section('', new Input(source)).renderParts(new Scope(data, null)).length;
}
if (total !== 8319814) throw new Error('wrong result');
