// A spreadsheet: parses formulas, tracks which cells read which, refuses circular references, and
// recalculates only what an edit changes.
'use strict';

let seed = 42;

/** @param {number} sides */
function roll(sides) {
    seed = seed * 16807 % 2147483647;
    return seed % sides + 1;
}

/** @param {string[]} choices */
const pick = (choices) => choices[roll(choices.length) - 1];

class CircularReference extends Error {}

class Address {
    /** @param {number} column @param {number} row */
    constructor(column, row) { this.column = column; this.row = row; }
    get key() { return this.row * 26 + this.column; }

    /** @param {Address} corner @returns {Address[]} */
    through(corner) {
        const addresses = [];
        for (let y = this.row; y <= corner.row; y++) {
            for (let x = this.column; x <= corner.column; x++) addresses.push(new Address(x, y));
        }
        return addresses;
    }
}

/** @typedef {BlankValue | NumberValue | TextValue | ErrorValue} Value */
/** @typedef {(number: number) => Value} NumberAction */

/** What a cell shows. Arithmetic on anything but a number gives an error value. @template T */
class CellValue {
    /** @param {T} contents */
    constructor(contents) { this.contents = contents; }
    /** @param {CellValue<unknown>} other */
    sameAs(other) {
        return this.constructor === other.constructor && this.contents === other.contents;
    }
    isError() { return false; }
    text() { return String(this.contents); }
    digest() { return this.text().length; }
}

/** @extends {CellValue<string>} */
class BlankValue extends CellValue {
    constructor() { super(''); }
    /** @param {NumberAction} action @returns {Value} */
    withNumber(action) { return action(0); }
}

/** @extends {CellValue<number>} */
class NumberValue extends CellValue {
    /** @param {NumberAction} action @returns {Value} */
    withNumber(action) { return action(this.contents); }
    text() { return String(Math.floor(this.contents)); }
    digest() { return Math.floor(Math.abs(this.contents) * 100); }
}

class TruthValue extends NumberValue {
    /** @param {boolean} truth */
    constructor(truth) { super(truth ? 1 : 0); }
    text() { return this.contents === 0 ? 'FALSE' : 'TRUE'; }
}

/** @extends {CellValue<string>} */
class TextValue extends CellValue {
    withNumber() { return new ErrorValue('#VALUE'); }
}

/** @extends {CellValue<string>} */
class ErrorValue extends CellValue {
    isError() { return true; }
    withNumber() { return this; }
}

class Formula {
    /** @type {(sheet: Sheet) => Value} */
    valueIn() { throw new Error('abstract'); }
    /** @param {Sheet} sheet */
    valuesIn(sheet) { return [this.valueIn(sheet)]; }
    /** @returns {Address[]} */
    addresses() { return []; }
}

class Constant extends Formula {
    /** @param {Value} value */
    constructor(value) { super(); this.value = value; }
    valueIn() { return this.value; }
}

class Reference extends Formula {
    /** @param {Address} address */
    constructor(address) { super(); this.address = address; }
    /** @param {Sheet} sheet */
    valueIn(sheet) { return sheet.valueAt(this.address); }
    addresses() { return [this.address]; }
}

class Range extends Reference {
    /** @param {Address} first @param {Address} last */
    constructor(first, last) { super(first); this.corner = last; }
    valueIn() { return new ErrorValue('#RANGE'); }
    /** @param {Sheet} sheet */
    valuesIn(sheet) { return this.addresses().map((each) => sheet.valueAt(each)); }
    addresses() { return this.address.through(this.corner); }
}

class Operation extends Formula {
    /** @param {Formula[]} operands */
    constructor(operands) { super(); this.operands = operands; }
    /** @param {number} index @param {Sheet} sheet */
    operand(index, sheet) { return this.operands[index].valueIn(sheet); }
    addresses() { return this.operands.flatMap((each) => each.addresses()); }
}

class Arithmetic extends Operation {
    /** @type {(a: number, b: number) => Value} */
    combine() { throw new Error('abstract'); }

    /** @param {Sheet} sheet */
    valueIn(sheet) {
        return this.operand(0, sheet).withNumber((left) =>
            this.operand(1, sheet).withNumber((right) => this.combine(left, right)));
    }
}

class Addition extends Arithmetic {
    /** @param {number} a @param {number} b */
    combine(a, b) { return new NumberValue(a + b); }
}
class Subtraction extends Arithmetic {
    /** @param {number} a @param {number} b */
    combine(a, b) { return new NumberValue(a - b); }
}
class Multiplication extends Arithmetic {
    /** @param {number} a @param {number} b */
    combine(a, b) { return new NumberValue(a * b); }
}
class GreaterThan extends Arithmetic {
    /** @param {number} a @param {number} b */
    combine(a, b) { return new TruthValue(a > b); }
}
class Division extends Arithmetic {
    /** @param {number} a @param {number} b */
    combine(a, b) { return b === 0 ? new ErrorValue('#DIV/0') : new NumberValue(a / b); }
}

class Concatenation extends Operation {
    /** @param {Sheet} sheet */
    valueIn(sheet) {
        const [a, b] = this.operands.map((each) => each.valueIn(sheet));
        return [a, b].find((each) => each.isError()) ?? new TextValue(a.text() + b.text());
    }
}

class Conditional extends Operation {
    /** @param {Sheet} sheet */
    valueIn(sheet) {
        return this.operand(0, sheet).withNumber((test) => this.operand(test === 0 ? 2 : 1, sheet));
    }
}

class Fallback extends Operation {
    /** @param {Sheet} sheet */
    valueIn(sheet) {
        const value = this.operand(0, sheet);
        return value.isError() ? this.operand(1, sheet) : value;
    }
}

/** Finds a key in a range of two columns, and gives the value beside it. */
class Lookup extends Operation {
    /** @param {Sheet} sheet */
    valueIn(sheet) {
        const key = this.operand(0, sheet);
        let found = false;
        for (const each of this.operands[1].valuesIn(sheet)) {
            if (found) return each;
            found = each.sameAs(key);
        }
        return new ErrorValue('#N/A');
    }
}

/** Summarises the numbers among its operands. It skips text and blanks, and passes errors on. */
class Aggregate extends Operation {
    /** @type {(numbers: number[]) => number} */
    summarise() { throw new Error('abstract'); }

    /** @param {Sheet} sheet */
    valueIn(sheet) {
        /** @type {number[]} */
        const numbers = [];
        for (const operand of this.operands) {
            for (const each of operand.valuesIn(sheet)) {
                if (each.isError()) return each;
                if (each instanceof NumberValue) numbers.push(each.contents);
            }
        }
        return new NumberValue(numbers.length === 0 ? 0 : this.summarise(numbers));
    }
}

class Total extends Aggregate {
    /** @param {number[]} numbers */
    summarise(numbers) { return numbers.reduce((a, b) => a + b, 0); }
}
class Average extends Total {
    /** @param {number[]} numbers */
    summarise(numbers) { return super.summarise(numbers) / numbers.length; }
}
class Largest extends Aggregate {
    /** @param {number[]} numbers */
    summarise(numbers) { return Math.max(...numbers); }
}
class Tally extends Aggregate {
    /** @param {number[]} numbers */
    summarise(numbers) { return numbers.length; }
}

/** The operators, from the loosest to the tightest. @type {Record<string, typeof Operation>[]} */
const LEVELS = [{ '>': GreaterThan }, { '&': Concatenation },
    { '+': Addition, '-': Subtraction }, { '*': Multiplication, '/': Division }];

/** @type {Record<string, typeof Operation>} */
const FUNCTIONS = { IF: Conditional, IFERROR: Fallback, LOOKUP: Lookup, SUM: Total,
    AVERAGE: Average, MAX: Largest, COUNT: Tally };

class FormulaParser {
    /** @param {string} text */
    constructor(text) { this.text = text; this.position = 0; }
    peek() { return this.text.charAt(this.position); }
    next() { return this.text.charAt(this.position++); }
    /** @param {string} char */
    accept(char) { return this.peek() === char && this.next() === char; }
    atDigit() { return this.peek() >= '0' && this.peek() <= '9'; }
    number() { return new Constant(new NumberValue(this.integer())); }
    /** @param {string} name */
    addressIn(name) { return new Address(name.charCodeAt(0) - 64, this.integer()); }

    entry() {
        if (this.text === '') return new Constant(new BlankValue());
        if (this.accept('=')) return this.expression();
        return this.atDigit() ? this.number() : new Constant(new TextValue(this.text));
    }

    /** @param {number} level @returns {Formula} */
    expression(level = 0) {
        if (level === LEVELS.length) return this.primary();
        const operators = LEVELS[level];
        let formula = this.expression(level + 1);
        while (this.peek() in operators) {
            formula = new operators[this.next()]([formula, this.expression(level + 1)]);
        }
        return formula;
    }

    primary() {
        if (this.atDigit()) return this.number();
        if (this.accept('"')) return new Constant(new TextValue(this.quotation()));
        if (this.accept('(')) return this.arguments()[0];
        const name = this.letters();
        if (this.accept('(')) return new FUNCTIONS[name](this.arguments());
        const address = this.addressIn(name);
        if (!this.accept(':')) return new Reference(address);
        return new Range(address, this.addressIn(this.letters()));
    }

    arguments() {
        const formulas = [this.expression()];
        while (this.accept(',')) formulas.push(this.expression());
        if (!this.accept(')')) throw new Error('expected )');
        return formulas;
    }

    quotation() {
        const start = this.position;
        this.position = this.text.indexOf('"', start) + 1;
        return this.text.slice(start, this.position - 1);
    }

    letters() {
        const start = this.position;
        while (this.peek() >= 'A' && this.peek() <= 'Z') this.position++;
        return this.text.slice(start, this.position);
    }

    integer() {
        let result = 0;
        while (this.atDigit()) result = result * 10 + Number(this.next());
        return result;
    }
}

class Cell {
    source = '';
    formula = new Formula();
    /** @type {Value} */ value = new BlankValue();
    /** @type {Set<Cell>} */ readers = new Set();

    /** Says whether the value has changed. @param {Sheet} sheet */
    recalculateIn(sheet) {
        const old = this.value;
        this.value = this.formula.valueIn(sheet);
        return !this.value.sameAs(old);
    }

    /** Adds this cell after all that read it. @param {Cell[]} order @param {Set<Cell>} visited */
    addTo(order, visited) {
        if (visited.has(this)) return order;
        visited.add(this);
        for (const each of this.readers) each.addTo(order, visited);
        order.push(this);
        return order;
    }
}

class Sheet {
    /** @type {Map<number, Cell>} */ cells = new Map();
    /** @type {{cell: Cell, source: string}[]} */ history = [];
    recalculations = 0;

    /** @param {Address} address */
    cellAt(address) {
        let cell = this.cells.get(address.key);
        if (!cell) this.cells.set(address.key, cell = new Cell());
        return cell;
    }

    /** @param {Address} address */
    valueAt(address) { return this.cellAt(address).value; }
    /** @param {Formula} formula */
    inputsOf(formula) { return new Set(formula.addresses().map((each) => this.cellAt(each))); }

    digest() {
        const cells = [...this.cells.values()];
        return cells.reduce((sum, cell) => sum + cell.value.digest(), this.recalculations);
    }

    /** @param {Address} address @param {string} source */
    enter(address, source) {
        const cell = this.cellAt(address), old = cell.source;
        this.change(cell, source);
        this.history.push({ cell, source: old });
    }

    undo() {
        const last = this.history.pop();
        if (last) this.change(last.cell, last.source);
    }

    /** @param {Cell} cell @param {string} source */
    change(cell, source) {
        const formula = new FormulaParser(source).entry(), inputs = this.inputsOf(formula);
        const affected = cell.addTo([], new Set()).reverse();
        if (affected.some((each) => inputs.has(each))) throw new CircularReference();
        for (const each of this.inputsOf(cell.formula)) each.readers.delete(cell);
        for (const each of inputs) each.readers.add(cell);
        cell.source = source;
        cell.formula = formula;
        this.recalculate(affected);
    }

    /** Each cell comes after all that it reads, the edited one first. @param {Cell[]} affected */
    recalculate(affected) {
        const stale = new Set([affected[0]]);
        for (const cell of affected) {
            if (!stale.has(cell)) continue;
            this.recalculations++;
            if (cell.recalculateIn(this)) cell.readers.forEach((each) => stale.add(each));
        }
    }
}

const ROWS = 60;
const PRODUCTS = ['bolt', 'nut', 'washer', 'hinge', 'bracket', 'spring', 'rivet', 'clamp'];
const COLUMNS = [
    '=IFERROR(LOOKUP(A@,K1:L8),0)', '=B@*C@', '=IF(B@>40,D@/10,IF(D@>900,25,0))',
    '=(D@-E@)*(100+M1)/100', '=IFERROR(F@,0)+G^', '=IFERROR(F@/B@,"none")', '=A@&" x "&B@'];
const SUMMARY = [
    '20', '=IFERROR(SUM(F1:F60),G60)', '=AVERAGE(H1:H60)', '=MAX(B1:B60)-AVERAGE(B1:B60)',
    '=COUNT(A1:B60)', '=IF(G60/2>M2,"check",M2/M5)', '="spread "&M4&(M3>50)'];
const VARIANTS = ['=B^+1', '=MAX(B^,10)*2/3', '=G@/100', '=M4', '=IF(20>B^,B^*2,7)'];

// Keeps an order book in rows 1 to 60, with a price list in columns K and L and a summary in M.
// In a formula, @ stands for its own row and ^ for the row above.
class Clerk {
    constructor() { this.sheet = new Sheet(); this.refusals = 0; }
    digest() { return this.sheet.digest() + this.refusals; }
    summaryDigest() { return this.sheet.valueAt(new Address(13, roll(SUMMARY.length))).digest(); }

    /** @param {number} column @param {number} row @param {string} template */
    enter(column, row, template) {
        const source = template.replaceAll('@', `${row}`).replaceAll('^', `${row - 1}`);
        this.sheet.enter(new Address(column, row), source);
    }

    fillIn() {
        PRODUCTS.forEach((name, index) => {
            this.enter(11, index + 1, name);
            this.enter(12, index + 1, `${roll(90)}`);
        });
        SUMMARY.forEach((source, index) => this.enter(13, index + 1, source));
        for (let row = 1; row <= ROWS; row++) {
            this.enter(1, row, pick(PRODUCTS));
            this.enter(2, row, `${roll(60)}`);
            COLUMNS.forEach((source, index) => this.enter(index + 3, row, source));
        }
    }

    tryVariant() {
        try {
            this.enter(2, roll(ROWS), pick(VARIANTS));
        } catch (error) {
            if (!(error instanceof CircularReference)) throw error;
            this.refusals++;
        }
    }

    makeMistake() {
        this.enter(roll(2), roll(ROWS), pick(['', 'ten', '0']));
        this.sheet.undo();
    }

    edit() {
        const choice = roll(20);
        if (choice <= 8) this.enter(2, roll(ROWS), `${roll(60)}`);
        else if (choice <= 12) this.enter(1, roll(ROWS), pick(PRODUCTS));
        else if (choice <= 15) this.tryVariant();
        else if (choice <= 18) this.makeMistake();
        else if (choice === 19) this.enter(12, roll(8), `${roll(90)}`);
        else this.enter(13, 1, `${roll(25)}`);
    }
}

const clerk = new Clerk();
clerk.fillIn();
let total = 0;
for (let i = 0; i < 3000; i++) {
    clerk.edit();
    total = (total * 31 + clerk.summaryDigest()) % 1000000007;
}
total += clerk.digest();
if (total !== 811724341) throw new Error('wrong result');
