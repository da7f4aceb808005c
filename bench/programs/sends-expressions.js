// Polymorphic calls: evaluates a tree that has four classes of node.
'use strict';

/** @typedef {{valueAt(x: number): number}} Expression */

class Constant {
    /** @param {number} number */
    constructor(number) { this.number = number; }
    valueAt() { return this.number; }
}

class Unknown {
    /** @param {number} x */
    valueAt(x) { return x; }
}

class Operation {
    /**
     * @param {Expression} left
     * @param {Expression} right
     */
    constructor(left, right) {
        this.left = left;
        this.right = right;
    }
}

class Sum extends Operation {
    /** @param {number} x */
    valueAt(x) { return this.left.valueAt(x) + this.right.valueAt(x); }
}

class Product extends Operation {
    /** @param {number} x */
    valueAt(x) { return this.left.valueAt(x) * this.right.valueAt(x); }
}

/**
 * @param {number} depth
 * @returns {Expression}
 */
function treeOfDepth(depth) {
    if (depth === 0) return new Product(new Constant(3), new Unknown());
    return new Sum(treeOfDepth(depth - 1), treeOfDepth(depth - 1));
}

function run() {
    const tree = treeOfDepth(8);
    let total = 0;
    for (let x = 1; x <= 15000; x++) total += tree.valueAt(x);
    return total;
}

if (run() !== 256 * 3 * 15000 * 15001 / 2) throw new Error('wrong result');
