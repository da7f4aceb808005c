// The twin of fixed_reply.st.
const reply = 'HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nhello';
const server = require('net').createServer({noDelay: true}, socket => {
    socket.on('data', () => socket.write(reply));
    socket.on('error', () => {});
});
server.listen({port: 0, host: '127.0.0.1', backlog: 65535}, () => {
    const {port} = /** @type {import('net').AddressInfo} */ (server.address());
    console.log(`${port}`);
});
