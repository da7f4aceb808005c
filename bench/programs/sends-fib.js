// Recursive calls of a method of one object.
'use strict';

class Fibonacci {
    /**
     * @param {number} n
     * @returns {number}
     */
    of(n) {
        if (n < 2) return n;
        return this.of(n - 1) + this.of(n - 2);
    }
}

if (new Fibonacci().of(34) !== 5702887) throw new Error('wrong result');
