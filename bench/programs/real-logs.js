// A report on an access log: writes the lines, matches each, and groups them by route and by hour.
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

class RouteStats {
    /** @type {number[]} */
    times = [];
    /** @type {Set<string>} */
    clients = new Set();
    errors = 0;
    bytes = 0;

    /** @param {string} address @param {number} status @param {number} size @param {number} milliseconds */
    add(address, status, size, milliseconds) {
        this.clients.add(address);
        this.times.push(milliseconds);
        this.bytes += size;
        if (status >= 500) this.errors++;
    }

    score() {
        const sorted = [...this.times].sort((a, b) => a - b);
        return sorted[Math.floor(sorted.length * 95 / 100)] + this.errors + this.clients.size + Math.floor(this.bytes / sorted.length);
    }
}

const LINE = /^(\S+) \S+ \S+ \[([^\]]+)\] "(\w+) ([^ ?]+)\S* [^"]*" (\d{3}) (\d+) (\d+)ms$/;

class Report {
    /** @type {Map<string, RouteStats>} */
    routes = new Map();
    /** @type {Map<number, number>} */
    hours = new Map();

    /** @param {string} line */
    add(line) {
        const match = LINE.exec(line);
        if (!match) return;
        const route = `${match[3]} ${match[4].replace(/\d+/g, ':id')}`;
        let stats = this.routes.get(route);
        if (!stats) this.routes.set(route, stats = new RouteStats());
        stats.add(match[1], Number(match[5]), Number(match[6]), Number(match[7]));
        const hour = new Date(match[2]).getUTCHours();
        this.hours.set(hour, (this.hours.get(hour) ?? 0) + 1);
    }

    score() { return [...this.routes.values()].reduce((sum, each) => sum + each.score(), 0) + (this.hours.get(13) ?? 0); }
}

const dice = new Dice();
const twoDigits = (/** @type {number} */ limit) => String(dice.roll(limit) - 1).padStart(2, '0');
let log = '';
for (let n = 0; n < 60000; n++) {
    log += `10.0.${dice.roll(20)}.${dice.roll(250)}`;
    log += ` - - [2026-03-14T${twoDigits(24)}:${twoDigits(60)}:${twoDigits(60)}Z] "`;
    log += `${dice.pick(['GET', 'GET', 'POST'])} ${dice.pick(['/users/', '/orders/', '/static/img/', '/search?q='])}`;
    log += `${dice.roll(9000)} HTTP/1.1" ${dice.pick([200, 200, 200, 404, 503])}`;
    log += ` ${dice.roll(50000)} ${dice.roll(900)}ms\n`;
}
const report = new Report();
for (const each of log.split('\n')) report.add(each);
if (report.score() !== 250312) throw new Error('wrong result');
