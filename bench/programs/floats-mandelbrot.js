// Float arithmetic in variables: counts the points of a grid that are in the Mandelbrot set.
'use strict';

/**
 * @param {number} a
 * @param {number} b
 */
function isInSet(a, b) {
    let x = 0, y = 0, xx = 0, yy = 0;
    for (let step = 0; step < 100; step++) {
        y = 2 * x * y + b;
        x = xx - yy + a;
        xx = x * x;
        yy = y * y;
        if (xx + yy > 4) return false;
    }
    return true;
}

/** @param {number} n */
function countOnGrid(n) {
    let count = 0;
    for (let row = 0; row < n; row++) {
        for (let column = 0; column < n; column++) {
            if (isInSet(2 * column / n - 1.5, 2 * row / n - 1)) count++;
        }
    }
    return count;
}

if (countOnGrid(600) !== 139169) throw new Error('wrong result');
