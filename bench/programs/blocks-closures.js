// Making and calling closures: counters that own a variable, and composition.
'use strict';

/** @typedef {(x: number) => number} Transform */

/**
 * @param {number} step
 * @returns {Transform}
 */
function counterBy(step) {
    let count = 0;
    return (extra) => (count += step + extra);
}

/**
 * @param {Transform} outer
 * @param {Transform} inner
 * @returns {Transform}
 */
function compose(outer, inner) {
    return (x) => outer(inner(x));
}

function run() {
    let total = 0;
    for (let step = 1; step <= 800000; step++) {
        const counter = compose((x) => x - step, counterBy(step));
        for (let extra = 1; extra <= 4; extra++) total += counter(extra);
    }
    return total;
}

if (run() !== 3 * 800000 * 800001 + 20 * 800000) throw new Error('wrong result');
