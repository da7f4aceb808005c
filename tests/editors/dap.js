// Drives `spyglass dap`. It runs in a folder that has account.st, with spyglass on the PATH.
'use strict';
const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { DebugClient } = require('@vscode/debugadapter-testsupport');

const account = fs.readFileSync('account.st', 'utf8');

/** The script's own statements start on line 23. */
function script(name, statements) {
    fs.writeFileSync(name, account + statements);
    return path.resolve(name);
}

function withClient(name, body) {
    test(name, async () => {
        const client = new DebugClient('spyglass', 'dap', 'spyglass');
        client.defaultTimeout = 120000;
        client.output = '';
        client.on('output', (event) => { client.output += event.body.output; });
        await client.start();
        try {
            await body(client);
        } finally {
            await client.stop();
        }
    });
}

/** Answers the event's body, with the process's frames. */
async function stopAfter(client, action) {
    const [{ body }] = await Promise.all([once(client, 'stopped').then(([event]) => event), action()]);
    const trace = await client.stackTraceRequest({ threadId: body.threadId });
    return { ...body, frames: trace.body.stackFrames };
}

async function start(client, request, configure = async () => {}) {
    await client.initializeRequest();
    await Promise.all([once(client, 'initialized'), request()]);
    await configure();
    return client.configurationDoneRequest();
}

async function variables(client, variablesReference, more = {}) {
    const { body } = await client.variablesRequest({ variablesReference, ...more });
    return Object.fromEntries(body.variables.map((each) => [each.name, each]));
}

async function scopeOf(client, frame) {
    return (await client.scopesRequest({ frameId: frame.id })).body.scopes[0].variablesReference;
}

async function exitAfter(client, action) {
    const [[exited]] = await Promise.all([once(client, 'exited'), once(client, 'terminated'), action()]);
    return exited.body.exitCode;
}

const placeOf = ({ frames }) => `${frames[0].name}:${frames[0].line}`;

withClient('stops at a line, shows and sets variables, and steps', async (client) => {
    const program = script('a é.st', 'a := Account new.\n1 to: 3 do: [:i | a deposit: i * 100].\n' +
        'a balance printNl. Smalltalk arguments printNl');
    let stop = await stopAfter(client, () => start(client, () => client.launchRequest({ program, args: ['--x', 'é'] }), async () => {
        const { body } = await client.setBreakpointsRequest({
            source: { path: program }, breakpoints: [{ line: 6, condition: 'amount = 200' }, { line: 99 }] });
        assert.deepEqual(body.breakpoints.map((each) => [each.verified, each.line]), [[true, 7], [false, undefined]]);
    }));
    const { threadId } = stop;
    assert.equal(stop.reason, 'breakpoint');
    assert.equal(stop.frames[0].source.path, program);

    const locals = await variables(client, await scopeOf(client, stop.frames[0]));
    assert.equal(locals.amount.value, '200');
    const fields = await variables(client, locals.self.variablesReference);
    assert.equal((await variables(client, fields.log.variablesReference, { filter: 'indexed' }))[1].value, '100');
    await client.setVariableRequest({ variablesReference: locals.self.variablesReference, name: 'balance', value: '0' });
    await client.setVariableRequest({ variablesReference: await scopeOf(client, stop.frames[0]), name: 'amount', value: 'amount * 10' });
    const sum = await client.evaluateRequest({ expression: 'i + a balance', frameId: stop.frames[1].id });
    assert.equal(sum.body.result, '2');
    await assert.rejects(client.evaluateRequest({ expression: '1 / 0', frameId: stop.frames[0].id }), /ZeroDivide/);
    await assert.rejects(client.evaluateRequest({ expression: 'a deposit: 1', context: 'hover' }), /not a variable/);

    assert.equal(placeOf(await stopAfter(client, () => client.stepInRequest({ threadId }))), 'Account>>feeFor::13');
    assert.equal(placeOf(await stopAfter(client, () => client.stepOutRequest({ threadId }))), 'Account>>deposit::8');
    stop = await stopAfter(client, () => client.nextRequest({ threadId }));
    assert.equal(placeOf(stop), 'Account>>deposit::9');
    assert.equal(placeOf(await stopAfter(client, () => client.restartFrameRequest({ frameId: stop.frames[0].id }))), 'Account>>deposit::7');
    assert.equal(await exitAfter(client, () => client.continueRequest({ threadId })), 0);
    assert.equal(client.output, "2070\n#('--x' 'é')\n");
});

withClient('shows processes as threads, and pauses one', async (client) => {
    const program = script('b.st', "isDone := false.\n[[isDone] whileFalse] spawnNamed: 'spinner'.\nself halt");
    const halted = await stopAfter(client, () => start(client, () => client.launchRequest({ program })));
    const spinner = (await client.threadsRequest()).body.threads.find((each) => each.name.endsWith('spinner'));
    await assert.rejects(client.stackTraceRequest({ threadId: spinner.id }), /not stopped/);
    const paused = await stopAfter(client, () => client.pauseRequest({ threadId: spinner.id }));
    assert.deepEqual([paused.reason, paused.threadId, paused.frames[0].line], ['pause', spinner.id, 24]);
    assert.equal(await exitAfter(client, () => client.continueRequest({ threadId: halted.threadId })), 0);
});

withClient('stops at an error, gives the library\'s source, and takes a changed file', async (client) => {
    const program = script('c.st', 'Account >> first [ ^[:x | #() first] value: 1 ]\n#(1) do: [:each | Account new first printNl]');
    const stop = await stopAfter(client, () => start(client, () => client.launchRequest({ program })));
    assert.equal(stop.reason, 'exception');
    assert.match((await client.exceptionInfoRequest({ threadId: stop.threadId })).body.exceptionId, /Subscript|Empty/);
    const { sourceReference } = stop.frames.find((each) => each.name.endsWith('>>do:')).source;
    assert.match((await client.sourceRequest({ sourceReference })).body.content, /do: /);

    script('c.st', 'Account >> first [ ^42 ]');
    assert.equal(placeOf(await stopAfter(client, () => client.customRequest('reload', { path: program }))), 'Account>>first:23');
    assert.equal(await exitAfter(client, () => client.continueRequest({ threadId: stop.threadId })), 0);
    assert.equal(client.output, '42\n');
});

withClient('attaches by pid, and leaves the program running', async (client) => {
    const vm = spawn('spyglass', [script('d.st', "'ready' displayNl. Stdio stdin nextLine. (Account new feeFor: 420) printNl")]);
    await once(vm.stdout, 'data');
    const stop = await stopAfter(client, async () => {
        await start(client, () => client.attachRequest({ pid: vm.pid }),
            () => client.setFunctionBreakpointsRequest({ breakpoints: [{ name: 'Account>>feeFor:' }] }));
        vm.stdin.end('go\n');
    });
    assert.equal(placeOf(stop), 'Account>>feeFor::13');
    const printed = once(vm.stdout, 'data');
    client.stop = () => {};
    await client.disconnectRequest();
    assert.equal(String(await printed), '42\n');
});

withClient('refuses what it cannot do, and reports a syntax error', async (client) => {
    await client.initializeRequest();
    await assert.rejects(client.threadsRequest(), /no program/);
    await assert.rejects(client.launchRequest({ program: 'absent.st' }), /no script absent.st/);
    await assert.rejects(client.attachRequest({}), /needs the pid/);
    assert.equal(await exitAfter(client, () => client.launchRequest({ program: script('e.st', '3 +'), noDebug: true })), 2);
    assert.match(client.output, /e\.st:23:/);
});
