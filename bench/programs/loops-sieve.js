// Counted and conditional loops over an array: the sieve of Eratosthenes.
'use strict';

/**
 * @param {number} limit
 * @param {boolean[]} isPrime
 */
function countPrimes(limit, isPrime) {
    let count = 0;
    for (let n = 1; n <= limit; n++) isPrime[n] = true;
    for (let n = 2; n <= limit; n++) {
        if (!isPrime[n]) continue;
        count++;
        for (let multiple = n + n; multiple <= limit; multiple += n) isPrime[multiple] = false;
    }
    return count;
}

/** @type {boolean[]} */
const flags = new Array(100001).fill(false);
for (let i = 0; i < 100; i++) {
    if (countPrimes(100000, flags) !== 9592) throw new Error('wrong result');
}
