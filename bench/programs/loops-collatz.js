// Integer arithmetic and branches: the start of the longest Collatz sequence.
'use strict';

/** @param {number} limit */
function bestStartBelow(limit) {
    let best = 0;
    let longest = 0;
    for (let start = 1; start < limit; start++) {
        let n = start;
        let steps = 0;
        while (n > 1) {
            n = n % 2 === 0 ? n / 2 : 3 * n + 1;
            steps++;
        }
        if (steps > longest) {
            longest = steps;
            best = start;
        }
    }
    return best;
}

if (bestStartBelow(150000) !== 142587) throw new Error('wrong result');
