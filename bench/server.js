// The twin of examples/kv for bench/server: the same routes and answers, on Node's own http module.
'use strict';
const http = require('http');

/** @type {Map<string, {key: string, value: unknown}>} */
const entries = new Map();

/**
 * @param {http.ServerResponse} response
 * @param {number} status
 * @param {unknown} value
 */
function reply(response, status, value) {
    const body = JSON.stringify(value);
    response.writeHead(status, {
        'Content-Type': 'application/json',
        'Content-Length': Buffer.byteLength(body),
    });
    response.end(body);
}

/**
 * @param {http.IncomingMessage} request
 * @param {http.ServerResponse} response
 * @param {string} key
 */
function write(request, response, key) {
    /** @type {Buffer[]} */
    const chunks = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => {
        try {
            entries.set(key, { key, value: JSON.parse(Buffer.concat(chunks).toString()) });
        } catch (error) {
            return reply(response, 400, { error: /** @type {Error} */ (error).message });
        }
        reply(response, 200, entries.get(key));
    });
}

/**
 * @param {http.IncomingMessage} request
 * @param {http.ServerResponse} response
 */
function route(request, response) {
    const path = (request.url ?? '').split('?', 1)[0];
    if (path === '/status') return reply(response, 200, { version: 1, keys: entries.size });
    if (path === '/keys') return reply(response, 200, [...entries.keys()].sort());
    if (!path.startsWith('/keys/')) return reply(response, 404, { error: 'no such route' });

    const key = decodeURIComponent(path.slice('/keys/'.length));
    if (request.method === 'PUT') return write(request, response, key);
    if (!entries.has(key)) return reply(response, 404, { error: 'no such key', key });
    if (request.method === 'GET') return reply(response, 200, entries.get(key));
    if (request.method !== 'DELETE') return reply(response, 405, { error: 'no such method' });
    entries.delete(key);
    response.writeHead(204).end();
}

const server = http.createServer(route);
server.keepAliveTimeout = 60_000;
server.listen({ host: '127.0.0.1', port: 0, backlog: 65_535 }, () => {
    const { port } = /** @type {import('net').AddressInfo} */ (server.address());
    console.log(`listening on http://127.0.0.1:${port}`);
});
