// Groups the access log that is its argument by route and by hour, as log-report.st does.
'use strict';

const fs = require('fs');
const readline = require('readline');

class RouteStats {
    /** @type {number[]} */
    times = [];
    errors = 0;
    bytes = 0;

    /** @param {number} status @param {number} size @param {number} milliseconds */
    add(status, size, milliseconds) {
        this.times.push(milliseconds);
        this.bytes += size;
        if (status >= 500) this.errors++;
    }

    summary() {
        const sorted = [...this.times].sort((a, b) => a - b);
        return [sorted.length, this.errors, this.bytes, sorted[Math.floor(sorted.length * 95 / 100)]].join(' ');
    }
}

const pattern = /^(\S+) \S+ \S+ \[([^\]]+)\] "(\w+) ([^ ?]+)\S* [^"]*" (\d{3}) (\d+) "([^"]*)" "([^"]*)" (\d+)$/;
/** @type {Map<string, RouteStats>} */
const routes = new Map();
const clients = new Set();
const hours = new Array(24).fill(0);
readline.createInterface({ input: fs.createReadStream(process.argv[2]) }).on('line', (/** @type {string} */ line) => {
    const match = pattern.exec(line);
    if (!match) return;
    const route = `${match[3]} ${match[4].replace(/\d+/g, ':id')}`;
    let stats = routes.get(route);
    if (!stats) routes.set(route, stats = new RouteStats());
    stats.add(Number(match[5]), Number(match[6]), Number(match[9]));
    clients.add(match[1]);
    hours[new Date(match[2].replace(':', ' ')).getUTCHours()]++;
}).on('close', () => {
    for (const each of [...routes.keys()].sort()) console.log(each, routes.get(each)?.summary());
    console.log(hours.join('\n'));
    console.log(clients.size);
});
