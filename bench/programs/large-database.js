// A database in memory: a shop takes orders, and runs reports that are trees of query operators.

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

/** @typedef {number | string | boolean} Value */
/** @typedef {Value[]} Row */
/** @typedef {(row: Row) => boolean | void} Visitor It returns true when it wants no more rows. */
/** @typedef {(visit: Visitor) => boolean} Scan It returns whether the visitor stopped it. */
/** @typedef {(row: Row) => Value} Evaluation */
/** @typedef {{add(value: Value): void, result(): number}} Total */

class Index {
    /** @param {number} position */
    constructor(position) { this.position = position; }
    /** @type {(key: Value) => Row[]} */
    bucketFor() { throw new Error('abstract'); }
    /** @param {Row} row */
    add(row) { this.bucketFor(row[this.position]).push(row); }
}

class HashIndex extends Index {
    /** @type {Map<Value, Row[]>} */
    buckets = new Map();
    /** @param {Value} key */
    bucketFor(key) {
        let bucket = this.buckets.get(key);
        if (!bucket) this.buckets.set(key, bucket = []);
        return bucket;
    }
    /** @param {Value} key */
    at(key) { return this.buckets.get(key) ?? []; }
}

class TreeIndex extends Index {
    /** @type {TreeNode | null} */
    root = null;
    /** @param {Value} key */
    bucketFor(key) { return (this.root ??= new TreeNode(key)).bucketFor(key); }
    /** @param {Value} low @param {Value} high @param {Visitor} visit */
    scan(low, high, visit) { return this.root?.scan(low, high, visit) ?? false; }
}

class TreeNode {
    /** @type {Row[]} */
    rows = [];
    /** @type {TreeNode | null} */
    left = null;
    /** @type {TreeNode | null} */
    right = null;
    /** @param {Value} key */
    constructor(key) { this.key = key; }
    /** @param {Value} key @returns {Row[]} */
    bucketFor(key) {
        if (key === this.key) return this.rows;
        if (key < this.key) return (this.left ??= new TreeNode(key)).bucketFor(key);
        return (this.right ??= new TreeNode(key)).bucketFor(key);
    }
    /** @param {Value} low @param {Value} high @param {Visitor} visit @returns {boolean} */
    scan(low, high, visit) {
        if (low < this.key && this.left?.scan(low, high, visit)) return true;
        if (low <= this.key && this.key <= high && this.rows.some(visit)) return true;
        return this.key < high && this.right !== null && this.right.scan(low, high, visit);
    }
}

/** It is bound to the columns of a relation before it is asked for its value in a row. */
class Expression {
    /** @type {(relation: Relation) => void} */
    bind() {}
    /** @type {Evaluation} */
    valueIn() { throw new Error('abstract'); }
    /** @param {Table} table @returns {Relation} */
    filter(table) { return new Filter(table, this); }
    /** @param {Expression} other */
    minus(other) { return new Difference(this, other); }
    /** @param {Expression} other */
    times(other) { return new Product(this, other); }
    /** @param {Expression} other */
    and(other) { return new Conjunction(this, other); }
    /** @param {Expression} other */
    or(other) { return new Disjunction(this, other); }
    /** @param {number} limit */
    exceeds(limit) { return new Greater(this, new Constant(limit)); }
    /** @param {string} prefix */
    startsWith(prefix) { return new PrefixMatch(this, new Constant(prefix)); }
}

class Constant extends Expression {
    /** @param {Value} value */
    constructor(value) { super(); this.value = value; }
    valueIn() { return this.value; }
}

class Field extends Expression {
    /** @param {string} name */
    constructor(name) { super(); this.name = name; this.position = -1; }
    /** @param {Relation} relation */
    bind(relation) { this.position = relation.positionOf(this.name); }
    /** @type {Evaluation} */
    valueIn(row) { return row[this.position]; }
    /** @param {Value} value */
    is(value) { return new Equality(this, value, value); }
    /** @param {Value} low @param {Value} high */
    between(low, high) { return new Range(this, low, high); }
}

/** @param {string} name */
const field = (name) => new Field(name);

class Range extends Expression {
    /** @param {Field} field @param {Value} low @param {Value} high */
    constructor(field, low, high) { super(); this.field = field; this.low = low; this.high = high; }
    /** @param {Relation} relation */
    bind(relation) { this.field.bind(relation); }
    /** @type {Evaluation} */
    valueIn(row) {
        const value = this.field.valueIn(row);
        return this.low <= value && value <= this.high;
    }
    /** @param {Index} index @param {Visitor} visit */
    search(index, visit) {
        return /** @type {TreeIndex} */ (index).scan(this.low, this.high, visit);
    }
    /** @param {Table} table @returns {Relation} */
    filter(table) {
        const index = table.indexOn(this.field.name);
        return index ? new IndexScan(table, index, this) : super.filter(table);
    }
}

class Equality extends Range {
    /** @type {Evaluation} */
    valueIn(row) { return this.field.valueIn(row) === this.low; }
    /** @param {Index} index @param {Visitor} visit */
    search(index, visit) { return /** @type {HashIndex} */ (index).at(this.low).some(visit); }
}

class Operation extends Expression {
    /** @param {Expression} left @param {Expression} right */
    constructor(left, right) { super(); this.left = left; this.right = right; }
    /** @param {Relation} relation */
    bind(relation) { this.left.bind(relation); this.right.bind(relation); }
    /** @param {Value} a @param {Value} b @returns {Value} */
    combine(a, b) { throw new Error(`cannot combine ${a} and ${b}`); }
    /** @type {Evaluation} */
    valueIn(row) { return this.combine(this.left.valueIn(row), this.right.valueIn(row)); }
}

class Difference extends Operation {
    /** @param {number} a @param {number} b */
    combine(a, b) { return a - b; }
}

class Product extends Operation {
    /** @param {number} a @param {number} b */
    combine(a, b) { return a * b; }
}

class Greater extends Operation {
    /** @param {number} a @param {number} b */
    combine(a, b) { return a > b; }
}

class PrefixMatch extends Operation {
    /** @param {string} a @param {string} b */
    combine(a, b) { return a.startsWith(b); }
}

class Conjunction extends Operation {
    /** @type {Evaluation} */
    valueIn(row) { return this.left.valueIn(row) && this.right.valueIn(row); }
    /** @param {Table} table */
    filter(table) { return this.left.filter(table).where(this.right); }
}

class Disjunction extends Operation {
    /** @type {Evaluation} */
    valueIn(row) { return this.left.valueIn(row) || this.right.valueIn(row); }
}

class Count {
    count = 0;
    /** @type {Total['add']} */
    add() { this.count++; }
    result() { return this.count; }
}

class Sum extends Count {
    total = 0;
    /** @param {Value} value */
    add(value) { super.add(value); this.total += /** @type {number} */ (value); }
    result() { return this.total; }
}

class Average extends Sum {
    result() { return Math.floor(this.total / this.count); }
}

class DistinctCount {
    /** @type {Set<Value>} */
    seen = new Set();
    /** @param {Value} value */
    add(value) { this.seen.add(value); }
    result() { return this.seen.size; }
}

/** @typedef {[column: string, Kind: new () => Total][]} Totals */

class Relation {
    /** @param {string[]} columns */
    constructor(columns) { this.columns = columns; }
    /** @type {Scan} */
    scan() { throw new Error('abstract'); }
    /** @param {string} name */
    positionOf(name) { return this.columns.indexOf(name); }
    /** @type {(name: string) => Index | undefined} */
    indexOn() { return undefined; }
    /** @param {Expression} condition @returns {Relation} */
    where(condition) { return new Filter(this, condition); }
    /** @param {string} name @param {Expression} formula */
    with(name, formula) { return new Extension(this, name, formula); }
    /** @param {Relation} other @param {string} on */
    join(other, on) { return new InnerJoin(this, other, on, [...this.columns, ...other.columns]); }
    /** @param {Relation} other @param {string} key */
    having(other, key) { return new SemiJoin(this, other, key); }
    /** @param {Relation} other @param {string} key */
    lacking(other, key) { return new AntiJoin(this, other, key); }
    /** @param {string} key @param {Totals} totals */
    groupBy(key, totals) { return new Grouping(this, key, totals); }
    /** @param {string} key */
    rankBy(key) { return new Ranking(this, key); }
    /** @param {number} count */
    limit(count) { return new Limit(this, count); }
    /** @param {typeof Index} Kind @param {string} name */
    buildIndex(Kind, name) {
        const index = new Kind(this.positionOf(name));
        this.scan((row) => index.add(row));
        return index;
    }
}

class Table extends Relation {
    /** @type {Row[]} */
    rows = [];
    /** @type {Map<string, Index>} */
    indexes = new Map();
    /** @type {Scan} */
    scan(visit) { return this.rows.some(visit); }
    /** @param {Expression} condition */
    where(condition) { return condition.filter(this); }
    /** @param {string} name */
    indexOn(name) { return this.indexes.get(name); }
    /** @param {typeof Index} Kind @param {string} name */
    addIndex(Kind, name) { this.indexes.set(name, this.buildIndex(Kind, name)); return this; }
    /** @param {Row} row */
    insert(row) {
        this.rows.push(row);
        for (const index of this.indexes.values()) index.add(row);
    }
}

class Operator extends Relation {
    /** @param {Relation} source @param {string[]} [columns] */
    constructor(source, columns = source.columns) { super(columns); this.source = source; }
}

class Filter extends Operator {
    /** @param {Relation} source @param {Expression} test */
    constructor(source, test) { super(source); this.condition = test; test.bind(source); }
    /** @type {Scan} */
    scan(visit) { return this.source.scan((row) => !!this.condition.valueIn(row) && visit(row)); }
}

class IndexScan extends Filter {
    /** @param {Table} table @param {Index} index @param {Range} range */
    constructor(table, index, range) { super(table, range); this.index = index; }
    /** @type {Scan} */
    scan(visit) { return /** @type {Range} */ (this.condition).search(this.index, visit); }
}

class Extension extends Operator {
    /** @param {Relation} source @param {string} name @param {Expression} formula */
    constructor(source, name, formula) {
        super(source, [...source.columns, name]);
        this.formula = formula;
        formula.bind(source);
    }
    /** @type {Scan} */
    scan(visit) { return this.source.scan((row) => visit([...row, this.formula.valueIn(row)])); }
}

class Limit extends Operator {
    /** @param {Relation} source @param {number} count */
    constructor(source, count) { super(source); this.count = count; }
    /** @type {Scan} */
    scan(visit) {
        let taken = 0;
        return this.source.scan((row) => visit(row) || ++taken === this.count);
    }
}

class KeyedOperator extends Operator {
    /** @param {Relation} source @param {string} key @param {string[]} [columns] */
    constructor(source, key, columns) {
        super(source, columns);
        this.key = key;
        this.position = source.positionOf(key);
    }
}

/** @param {Value} a @param {Value} b */
const compare = (a, b) => (a < b ? -1 : Number(a > b));

/** The greatest key comes first. The first column settles a tie. */
class Ranking extends KeyedOperator {
    /** @type {Scan} */
    scan(visit) {
        /** @type {Row[]} */
        const rows = [];
        this.source.scan((row) => { rows.push(row); });
        rows.sort((a, b) => compare(b[this.position], a[this.position]) || compare(a[0], b[0]));
        return rows.some(visit);
    }
}

class Grouping extends KeyedOperator {
    /** @param {Relation} source @param {string} key @param {Totals} totals */
    constructor(source, key, totals) {
        super(source, key, [key, ...totals.map(([name]) => name)]);
        this.totals = totals;
    }
    /** @type {Scan} */
    scan(visit) {
        /** @type {Map<Value, Total[]>} */
        const groups = new Map();
        const inputs = this.totals.map(([name]) => this.source.positionOf(name));
        this.source.scan((row) => {
            const key = row[this.position];
            let group = groups.get(key);
            if (!group) groups.set(key, group = this.totals.map(([, Kind]) => new Kind()));
            group.forEach((total, i) => total.add(row[inputs[i]]));
        });
        return [...groups].some(([key, group]) => visit([key, ...group.map((t) => t.result())]));
    }
}

/** Uses the other side's index on the shared column, or builds one. */
class Join extends KeyedOperator {
    /** @param {Relation} source @param {Relation} other @param {string} key
     * @param {string[]} [columns] */
    constructor(source, other, key, columns) { super(source, key, columns); this.other = other; }
    /** @type {(row: Row, matches: Row[], visit: Visitor) => boolean | void} */
    emit() { throw new Error('abstract'); }
    /** @type {Scan} */
    scan(visit) {
        const index = /** @type {HashIndex} */ (
            this.other.indexOn(this.key) ?? this.other.buildIndex(HashIndex, this.key));
        return this.source.scan((row) => this.emit(row, index.at(row[this.position]), visit));
    }
}

class InnerJoin extends Join {
    /** @type {Join['emit']} */
    emit(row, matches, visit) { return matches.some((match) => visit(row.concat(match))); }
}

class SemiJoin extends Join {
    /** @param {Row[]} matches */
    accepts(matches) { return matches.length > 0; }
    /** @type {Join['emit']} */
    emit(row, matches, visit) { return this.accepts(matches) && visit(row); }
}

class AntiJoin extends SemiJoin {
    /** @param {Row[]} matches */
    accepts(matches) { return matches.length === 0; }
}

const CITIES = ['bergen', 'cork', 'delft', 'evora', 'ghent', 'graz', 'lyon', 'turku'];
const KINDS = ['book', 'bowl', 'clock', 'kettle', 'lamp', 'rug'];

const dice = new Dice(1970);
const customers = new Table(['customer', 'name', 'city']).addIndex(HashIndex, 'customer');
const products = new Table(['product', 'kind', 'price']).addIndex(HashIndex, 'product');
const orders = new Table(['order', 'customer', 'day']).addIndex(HashIndex, 'customer');
const items = new Table(['order', 'product', 'quantity', 'discount']).addIndex(HashIndex, 'order');
orders.addIndex(TreeIndex, 'day');
for (let n = 1; n <= 600; n++) {
    customers.insert([n, `client${dice.below(9000)}`, dice.pick(CITIES)]);
}
for (let n = 1; n <= 250; n++) products.insert([n, dice.pick(KINDS), dice.between(20, 400)]);

function takeOrder() {
    const id = orders.rows.length + 1;
    orders.insert([id, dice.between(1, 600), dice.below(365)]);
    for (let left = dice.between(1, 5); left > 0; left--) {
        items.insert([id, dice.between(1, 250), dice.between(1, 9), dice.below(15)]);
    }
}

function recentOrders() {
    const start = dice.below(300);
    return orders.where(field('day').between(start, start + 60));
}

/** @param {Relation} someOrders */
const sales = (someOrders) => someOrders.join(items, 'order').join(products, 'product')
    .with('amount', field('price').minus(field('discount')).times(field('quantity')));

const reports = () => [
    sales(recentOrders()).join(customers, 'customer')
        .groupBy('city', [['amount', Sum], ['customer', DistinctCount]]),
    sales(customers.where(field('city').is(dice.pick(CITIES))).join(orders, 'customer'))
        .groupBy('name', [['amount', Sum], ['order', Count]]).rankBy('amount').limit(20),
    customers.where(field('name').startsWith(`client${dice.between(1, 8)}`))
        .lacking(recentOrders(), 'customer'),
    items.where(field('quantity').exceeds(8).or(field('discount').between(13, 14)))
        .having(products.where(field('kind').is(dice.pick(KINDS)).and(field('price').exceeds(99))),
            'product')
        .groupBy('product', [['discount', Average], ['quantity', Sum]]).rankBy('quantity'),
];

let checksum = 0;
/** @param {Value} value */
function record(value) {
    for (const each of String(value)) checksum = (checksum * 31 + each.charCodeAt(0)) % 1000003;
}

for (let round = 0; round < 125; round++) {
    for (let n = 0; n < 50; n++) takeOrder();
    for (const report of reports()) report.scan((row) => row.forEach(record));
}
if (checksum !== 333511) throw new Error('wrong result');
