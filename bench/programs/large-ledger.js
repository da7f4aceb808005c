// A wholesaler's books: prices orders by rules, posts them to a double-entry ledger, collects the
// debts, and writes reports at the end of each month.
'use strict';

let seed = 42;

/** @param {number} sides */
function roll(sides) {
    seed = seed * 16807 % 2147483647;
    return seed % sides + 1;
}

/** @template T @param {T[]} choices */
const pick = (choices) => choices[roll(choices.length) - 1];

class OrderRefused extends Error {}

class Money {
    /** @param {number} cents */
    constructor(cents) { this.cents = cents; }
    static ZERO = new Money(0);
    /** @template T @param {T[]} items @param {(item: T) => Money} amountOf @returns {Money} */
    static sum(items, amountOf) { return items.reduce((a, b) => a.plus(amountOf(b)), Money.ZERO); }
    /** @param {Money} other */
    plus(other) { return new Money(this.cents + other.cents); }
    /** @param {Money} other */
    minus(other) { return new Money(this.cents - other.cents); }
    /** @param {number} count */
    times(count) { return new Money(this.cents * count); }
    /** @param {Money} other */
    exceeds(other) { return this.cents > other.cents; }
    /** @param {Money} other */
    min(other) { return this.exceeds(other) ? other : this; }
    /** @param {Money} other */
    max(other) { return this.exceeds(other) ? this : other; }
    /** @param {number} rate */
    percent(rate) { return new Money(Math.floor((this.cents * rate + 50) / 100)); }
    negated() { return Money.ZERO.minus(this); }
    isZero() { return this.cents === 0; }

    toString() {
        const sign = this.cents < 0 ? '-' : '', cents = Math.abs(this.cents);
        return `${sign}${Math.floor(cents / 100)}.${String(cents % 100).padStart(2, '0')}`;
    }
}

/** Debits count as positive, and credits as negative. */
class Account {
    own = Money.ZERO;
    /** @type {Account[]} */ children = [];
    /** @param {string} name */
    constructor(name) { this.name = name; }
    /** @param {Money} amount */
    post(amount) { this.own = this.own.plus(amount); }
    /** @returns {Money} */
    net() { return this.own.plus(Money.sum(this.children, (each) => each.net())); }
    balance() { return this.net(); }

    /** @param {(account: Account) => void} action */
    walk(action) {
        action(this);
        for (const each of this.children) each.walk(action);
    }
}

class CreditAccount extends Account {
    balance() { return this.net().negated(); }
}

class Entry {
    /** @type {{account: Account, amount: Money}[]} */ postings = [];
    /** @param {Account} account @param {Money} amount */
    debit(account, amount) { this.postings.push({ account, amount }); return this; }
    /** @param {Account} account @param {Money} amount */
    credit(account, amount) { return this.debit(account, amount.negated()); }
    isBalanced() { return Money.sum(this.postings, (each) => each.amount).isZero(); }
    apply() { for (const { account, amount } of this.postings) account.post(amount); }
}

class Ledger {
    root = new Account('all');
    /** @type {Map<string, Account>} */ accounts = new Map();
    /** @type {Entry[]} */ journal = [];

    constructor() {
        for (const name of ['bank', 'stock', 'debtors', 'costs', 'discounts']) {
            this.open(new Account(name), this.root);
        }
        for (const name of ['sales', 'tax']) this.open(new CreditAccount(name), this.root);
    }

    /** @param {string} name */
    at(name) {
        const account = this.accounts.get(name);
        if (!account) throw new Error(`no account is named ${name}`);
        return account;
    }

    /** @param {Account} account @param {Account} parent */
    open(account, parent) {
        parent.children.push(account);
        this.accounts.set(account.name, account);
    }

    /** @param {Entry} entry */
    post(entry) {
        if (!entry.isBalanced()) throw new Error('the entry does not balance');
        this.journal.push(entry);
        entry.apply();
    }

    /** @param {Money} amount @param {Account} from @param {Account} to */
    move(amount, from, to) { this.post(new Entry().debit(to, amount).credit(from, amount)); }
}

class Product {
    /** @param {string} name @param {Money} price */
    constructor(name, price) { this.name = name; this.price = price; }
    category() { return 'services'; }
    cost() { return Money.ZERO; }
    taxRate() { return 20; }
    /** @type {(quantity: number) => boolean} */
    canSupply() { return true; }
    /** @type {(quantity: number) => void} */
    take() {}
    restock() { return Money.ZERO; }
}

class Goods extends Product {
    stock = 0;
    category() { return 'hardware'; }
    cost() { return this.price.percent(55); }
    /** @param {number} quantity */
    canSupply(quantity) { return quantity <= this.stock; }
    /** @param {number} quantity */
    take(quantity) { this.stock -= quantity; }

    /** Gives the cost of what was bought. */
    restock() {
        if (this.stock >= 40) return Money.ZERO;
        this.stock += 120;
        return this.cost().times(120);
    }
}

class Book extends Goods {
    category() { return 'books'; }
    taxRate() { return 0; }
}

class Food extends Goods {
    category() { return 'food'; }
    taxRate() { return 5; }
}

class FreshFood extends Food {
    cost() { return this.price.percent(70); }
}

class Customer {
    /** @param {Account} account */
    constructor(account) { this.account = account; }
    get name() { return this.account.name; }
    isTrade() { return false; }
    creditLimit() { return new Money(600000); }
    daysToPay() { return 7; }
    /** @param {OrderLine} line */
    taxOn(line) { return line.net().percent(line.product.taxRate()); }
    /** @param {Money} amount */
    canOwe(amount) { return !this.account.balance().plus(amount).exceeds(this.creditLimit()); }
}

class Trader extends Customer {
    isTrade() { return true; }
    creditLimit() { return super.creditLimit().times(4); }
    daysToPay() { return 30; }
}

class Exporter extends Trader {
    taxOn() { return Money.ZERO; }
    daysToPay() { return super.daysToPay() + 20; }
}

class OrderLine {
    /** @param {Order} order @param {Product} product @param {number} quantity */
    constructor(order, product, quantity) {
        this.order = order;
        this.product = product;
        this.quantity = quantity;
        this.discount = Money.ZERO;
    }

    /** @param {Rule} rule */
    priceBy(rule) { this.discount = rule.discountOn(this); }
    gross() { return this.product.price.times(this.quantity); }
    net() { return this.gross().minus(this.discount); }
    cost() { return this.product.cost().times(this.quantity); }
    isInStock() { return this.product.canSupply(this.quantity); }
    ship() { this.product.take(this.quantity); }
}

class Order {
    /** @type {OrderLine[]} */ lines = [];
    /** @param {Customer} customer @param {number} day */
    constructor(customer, day) { this.customer = customer; this.day = day; }
    /** @param {Product} product */
    includes(product) { return this.lines.some((line) => line.product === product); }
    /** @param {(line: OrderLine) => Money} amountOf */
    sum(amountOf) { return Money.sum(this.lines, amountOf); }
    net() { return this.sum((line) => line.net()); }
    tax() { return this.sum((line) => this.customer.taxOn(line)); }
    total() { return this.net().plus(this.tax()); }
    /** @param {number} today */
    isDueOn(today) { return this.day + this.customer.daysToPay() <= today; }

    /** @param {number} quantity @param {Product} product */
    add(quantity, product) {
        if (!this.includes(product)) this.lines.push(new OrderLine(this, product, quantity));
    }
}

class Rule {
    /** @type {(line: OrderLine) => Money} */
    discountOn() { throw new Error('abstract'); }
    /** @param {(line: OrderLine) => boolean} condition @returns {Rule} */
    when(condition) { return new Conditional(this, condition); }
    /** @param {string} category */
    for(category) { return this.when((line) => line.product.category() === category); }
    /** @param {number} rate @returns {Rule} */
    upTo(rate) { return new Capped(this, rate); }
}

class PercentOff extends Rule {
    /** @param {number} rate */
    constructor(rate) { super(); this.rate = rate; }
    /** @type {(line: OrderLine) => number} */
    rateFor() { return this.rate; }
    /** @param {OrderLine} line */
    discountOn(line) { return line.gross().percent(this.rateFor(line)); }
}

const THRESHOLDS = [5, 10, 20];

/** Gives its rate once for each threshold that the quantity reaches. */
class VolumeDiscount extends PercentOff {
    /** @param {OrderLine} line */
    rateFor(line) { return this.rate * THRESHOLDS.filter((each) => line.quantity >= each).length; }
}

class OneFree extends Rule {
    /** @param {number} inEvery */
    constructor(inEvery) { super(); this.inEvery = inEvery; }
    /** @param {OrderLine} line */
    discountOn(line) { return line.product.price.times(Math.floor(line.quantity / this.inEvery)); }
}

class Restriction extends Rule {
    /** @param {Rule} rule */
    constructor(rule) { super(); this.rule = rule; }
    /** @param {OrderLine} line */
    discountOn(line) { return this.rule.discountOn(line); }
}

class Conditional extends Restriction {
    /** @param {Rule} rule @param {(line: OrderLine) => boolean} condition */
    constructor(rule, condition) { super(rule); this.condition = condition; }
    /** @param {OrderLine} line */
    discountOn(line) { return this.condition(line) ? super.discountOn(line) : Money.ZERO; }
}

class Capped extends Restriction {
    /** @param {Rule} rule @param {number} rate */
    constructor(rule, rate) { super(rule); this.rate = rate; }
    /** @param {OrderLine} line */
    discountOn(line) { return super.discountOn(line).min(line.gross().percent(this.rate)); }
}

class Combination extends Rule {
    /** @param {Rule[]} rules */
    constructor(rules) { super(); this.rules = rules; }
    /** @type {(a: Money, b: Money) => Money} */
    merge() { throw new Error('abstract'); }

    /** @param {OrderLine} line */
    discountOn(line) {
        return this.rules.reduce((sum, r) => this.merge(sum, r.discountOn(line)), Money.ZERO);
    }
}

class AllOf extends Combination {
    /** @param {Money} a @param {Money} b */
    merge(a, b) { return a.plus(b); }
}

class BestOf extends Combination {
    /** @param {Money} a @param {Money} b */
    merge(a, b) { return a.max(b); }
}

class Shop {
    ledger = new Ledger();
    /** @type {Order[]} */ sales = [];
    /** @type {Order[]} */ unpaid = [];
    /** @param {Rule} pricing */
    constructor(pricing) { this.pricing = pricing; }
    startMonth() { this.sales = []; this.ledger.journal = []; }

    /** @param {Order} order */
    accept(order) {
        const { ledger } = this;
        for (const line of order.lines) line.priceBy(this.pricing);
        if (!order.lines.every((line) => line.isInStock())) throw new OrderRefused('out of stock');
        if (!order.customer.canOwe(order.total())) throw new OrderRefused('over the limit');
        for (const line of order.lines) line.ship();
        ledger.post(new Entry()
            .debit(order.customer.account, order.total())
            .debit(ledger.at('discounts'), order.sum((line) => line.discount))
            .credit(ledger.at('sales'), order.sum((line) => line.gross()))
            .credit(ledger.at('tax'), order.tax()));
        ledger.move(order.sum((line) => line.cost()), ledger.at('stock'), ledger.at('costs'));
        this.sales.push(order);
        this.unpaid.push(order);
    }

    /** @param {number} day */
    collectOn(day) {
        for (const order of this.unpaid.filter((each) => each.isDueOn(day))) {
            this.ledger.move(order.total(), order.customer.account, this.ledger.at('bank'));
        }
        this.unpaid = this.unpaid.filter((order) => !order.isDueOn(day));
    }

    /** @param {Product[]} products */
    restock(products) {
        const cost = Money.sum(products, (each) => each.restock());
        this.ledger.move(cost, this.ledger.at('bank'), this.ledger.at('stock'));
    }
}

/** @typedef {[label: string, amount: Money]} Row */
/** @typedef {(label: string, amount: Money) => void} AmountAction */

class Report {
    /** @type {(shop: Shop) => Row[]} */
    rowsFor() { throw new Error('abstract'); }

    /** @param {Shop} shop */
    textFor(shop) {
        return this.rowsFor(shop)
            .map(([label, amount]) => `${label.padEnd(16)}${`${amount}`.padStart(14)}\n`).join('');
    }
}

class TrialBalance extends Report {
    /** @param {Shop} shop */
    rowsFor(shop) {
        /** @type {Row[]} */ const rows = [];
        shop.ledger.root.walk((each) => rows.push([each.name, each.balance()]));
        return rows.filter(([, amount]) => !amount.isZero());
    }
}

/** The ten labels with the largest totals. */
class Ranking extends Report {
    /** @type {(shop: Shop, action: AmountAction) => void} */
    eachAmount() { throw new Error('abstract'); }

    /** @param {Shop} shop */
    rowsFor(shop) {
        /** @type {Map<string, Money>} */ const totals = new Map();
        this.eachAmount(shop, (label, amount) =>
            totals.set(label, (totals.get(label) ?? Money.ZERO).plus(amount)));
        return [...totals]
            .sort((a, b) => b[1].cents - a[1].cents || (a[0] < b[0] ? -1 : 1)).slice(0, 10);
    }
}

class LargestDebtors extends Ranking {
    /** @param {Shop} shop @param {AmountAction} action */
    eachAmount(shop, action) { for (const o of shop.unpaid) action(o.customer.name, o.total()); }
}

class BestSellers extends Ranking {
    /** @param {OrderLine} line */
    labelOf(line) { return line.product.name; }
    /** @param {OrderLine} line */
    amountOf(line) { return line.net(); }

    /** @param {Shop} shop @param {AmountAction} action */
    eachAmount(shop, action) {
        const lines = shop.sales.flatMap((order) => order.lines);
        for (const line of lines) action(this.labelOf(line), this.amountOf(line));
    }
}

class Margins extends BestSellers {
    /** @param {OrderLine} line */
    labelOf(line) { return line.product.category(); }
    /** @param {OrderLine} line */
    amountOf(line) { return line.net().minus(line.cost()); }
}

const offers = new BestOf([
    new VolumeDiscount(4),
    new OneFree(3).for('books'),
    new PercentOff(15).for('food').when((line) => line.order.day % 7 === 5)]);
const shop = new Shop(new AllOf([
    offers,
    new PercentOff(8).when((line) => line.order.customer.isTrade()),
    new OneFree(10).upTo(6).when((line) => line.order.lines.length > 4)]).upTo(35));
const products = Array.from({ length: 60 }, (_, index) => {
    const Kind = pick([Product, Goods, Goods, Book, Food, FreshFood]);
    return new Kind(`item ${index + 1}`, new Money(100 + roll(5000)));
});
const customers = Array.from({ length: 80 }, (_, index) => {
    const account = new Account(`client ${index + 1}`);
    shop.ledger.open(account, shop.ledger.at('debtors'));
    return new (pick([Customer, Customer, Trader, Exporter]))(account);
});
let refusals = 0;

/** @param {number} day */
function tradeOn(day) {
    shop.restock(products);
    for (let i = 0; i < 30; i++) {
        const order = new Order(pick(customers), day);
        for (let lines = roll(6); lines > 0; lines--) order.add(roll(24), pick(products));
        try {
            shop.accept(order);
        } catch (error) {
            if (!(error instanceof OrderRefused)) throw error;
            refusals++;
        }
    }
    shop.collectOn(day);
}

let total = 0;
for (let month = 0; month < 24; month++) {
    shop.startMonth();
    for (let day = 1; day <= 30; day++) tradeOn(month * 30 + day);
    for (const Kind of [TrialBalance, LargestDebtors, BestSellers, Margins]) {
        const text = new Kind().textFor(shop);
        for (const char of text) total = (total * 31 + char.charCodeAt(0)) % 1000000007;
    }
    total += refusals + shop.ledger.journal.length;
}
if (total !== 533465625) throw new Error('wrong result');
