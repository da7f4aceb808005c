// Objects that live a while: a ring holds the latest 100,000 records, each a small array.
'use strict';

/** @param {number} count */
function sumOfEvictedAfter(count) {
    /** @type {(number[] | null)[]} */
    const ring = new Array(100000).fill(null);
    let sum = 0;
    for (let i = 1; i <= count; i++) {
        const slot = i % 100000;
        const record = ring[slot];
        if (record !== null) sum += record[1];
        ring[slot] = [i, i * 2, i * 3];
    }
    return sum;
}

if (sumOfEvictedAfter(3000000) !== 2900000 * 2900001) throw new Error('wrong result');
