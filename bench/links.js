// The twin of the redirects of examples/links, for bench/links: one read of SQLite each, and counts
// that are stored twice a second. The arguments are the folder of better-sqlite3, and the database.
'use strict';
const http = require('http');

/**
 * @typedef {object} Statement
 * @property {(code: string) => {url: string} | undefined} get
 * @property {(count: number, code: string) => unknown} run
 * @typedef {object} Database
 * @property {(sql: string) => Statement} prepare
 * @property {(work: () => void) => () => void} transaction
 */

/** @type {Database} */
const db = require(process.argv[2])(process.argv[3]);
const find = db.prepare('select url from links where code = ?');
const add = db.prepare('update links set visits = visits + ? where code = ?');

/** @type {Map<string, number>} */
const visits = new Map();
const save = db.transaction(() => visits.forEach((count, code) => add.run(count, code)));
setInterval(() => {
    if (visits.size > 0) save();
    visits.clear();
}, 500);

const server = http.createServer((request, response) => {
    const code = decodeURIComponent((request.url ?? '/').split('?')[0].slice(1));
    const link = find.get(code);
    if (link) {
        visits.set(code, (visits.get(code) ?? 0) + 1);
        response.writeHead(302, {'Location': link.url, 'Content-Length': 0});
    } else {
        response.writeHead(404, {'Content-Length': 0});
    }
    response.end();
});
server.listen(0, '127.0.0.1', () => {
    const {port} = /** @type {import('net').AddressInfo} */ (server.address());
    console.log(`listening on http://127.0.0.1:${port}`);
});
