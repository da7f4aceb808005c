// Reads, compiles and runs a program for bench/compare, and prints the microseconds that it took:
// elapsed, and then of CPU on all threads. Node's start-up is longer than the shortest programs,
// and varies too much to be subtracted, so the clocks are read from inside.
'use strict';

const cpuBefore = process.cpuUsage();
const started = process.hrtime.bigint();
require(process.argv[2]);
const elapsed = process.hrtime.bigint() - started;
const cpu = process.cpuUsage(cpuBefore);
console.log(`${elapsed / 1000n} ${cpu.user + cpu.system}`);
