// Nested loops over nested arrays: the product of two matrices of integers.
'use strict';

/**
 * Each element is the sum of its row and its column, counted from 1.
 * @param {number} length
 */
function matrixOfSize(length) {
    return Array.from({ length }, (_, i) => Array.from({ length }, (_, j) => i + j + 2));
}

/**
 * @param {number[][]} a
 * @param {number[][]} b
 */
function multiply(a, b) {
    const n = a.length;
    const product = [];
    for (let i = 0; i < n; i++) {
        const row = a[i];
        const result = [];
        for (let j = 0; j < n; j++) {
            let sum = 0;
            for (let k = 0; k < n; k++) sum += row[k] * b[k][j];
            result.push(sum);
        }
        product.push(result);
    }
    return product;
}

const matrix = matrixOfSize(300);
if (multiply(matrix, matrix)[0][299] !== 22725200) throw new Error('wrong result');
