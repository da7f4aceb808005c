// Closures given to the methods of arrays: filter, map and reduce.
'use strict';

/**
 * @param {number[]} numbers
 * @param {number} factor
 */
function scaledSum(numbers, factor) {
    return numbers
        .filter((each) => each % 2 === 0)
        .map((each) => each * factor)
        .reduce((sum, each) => sum + each, 0);
}

function run() {
    const numbers = Array.from({ length: 1000 }, (_, i) => i + 1);
    let total = 0;
    for (let factor = 1; factor <= 6000; factor++) total += scaledSum(numbers, factor);
    return total;
}

if (run() !== 500 * 501 * 6000 * 6001 / 2) throw new Error('wrong result');
