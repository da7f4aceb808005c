// A balanced tree: an AVL map under a mix of insertions, lookups and removals.
'use strict';

class Dice {
    constructor() { this.seed = 42; }

    /** @param {number} sides */
    roll(sides) {
        this.seed = this.seed * 16807 % 2147483647;
        return this.seed % sides + 1;
    }
}

/**
 * @typedef {object} Tree
 * @property {number} height
 * @property {() => boolean} isEmpty
 * @property {(key: number) => number | undefined} get
 * @property {(key: number, value: number) => Tree} with
 * @property {(key: number) => Tree} without
 * @property {(visit: (key: number, value: number) => void) => void} forEach
 */

class EmptyTree {
    constructor() { this.height = 0; }
    isEmpty() { return true; }
    get() { return undefined; }

    /**
     * @param {number} key
     * @param {number} value
     * @returns {Tree}
     */
    with(key, value) { return new Branch(key, value, this); }

    without() { return this; }
    forEach() {}
}

class Branch {
    /**
     * @param {number} key
     * @param {number} value
     * @param {Tree} empty
     */
    constructor(key, value, empty) {
        this.key = key;
        this.value = value;
        this.left = empty;
        this.right = empty;
        this.height = 1;
    }

    isEmpty() { return false; }
    tilt() { return this.right.height - this.left.height; }

    /** @returns {Branch} */
    leftmost() { return this.left.isEmpty() ? this : /** @type {Branch} */ (this.left).leftmost(); }

    measure() {
        this.height = Math.max(this.left.height, this.right.height) + 1;
        return this;
    }

    /** @param {Tree} tree */
    setLeft(tree) {
        this.left = tree;
        return this.measure();
    }

    /** @param {Tree} tree */
    setRight(tree) {
        this.right = tree;
        return this.measure();
    }

    /** @returns {Branch} */
    rotatedLeft() {
        const pivot = /** @type {Branch} */ (this.right);
        return pivot.setLeft(this.setRight(pivot.left));
    }

    /** @returns {Branch} */
    rotatedRight() {
        const pivot = /** @type {Branch} */ (this.left);
        return pivot.setRight(this.setLeft(pivot.right));
    }

    /** @returns {Branch} */
    balanced() {
        const tilt = this.tilt();
        if (tilt > 1) {
            const right = /** @type {Branch} */ (this.right);
            if (right.tilt() < 0) this.right = right.rotatedRight();
            return this.rotatedLeft();
        }
        if (tilt < -1) {
            const left = /** @type {Branch} */ (this.left);
            if (left.tilt() > 0) this.left = left.rotatedLeft();
            return this.rotatedRight();
        }
        return this;
    }

    /** @param {number} key */
    get(key) {
        if (key === this.key) return this.value;
        return (key < this.key ? this.left : this.right).get(key);
    }

    /**
     * @param {number} key
     * @param {number} value
     * @returns {Tree}
     */
    with(key, value) {
        if (key < this.key) return this.setLeft(this.left.with(key, value)).balanced();
        if (key > this.key) return this.setRight(this.right.with(key, value)).balanced();
        this.value = value;
        return this;
    }

    /**
     * @param {number} key
     * @returns {Tree}
     */
    without(key) {
        if (key < this.key) return this.setLeft(this.left.without(key)).balanced();
        if (key > this.key) return this.setRight(this.right.without(key)).balanced();
        if (this.right.isEmpty()) return this.left;
        const heir = /** @type {Branch} */ (this.right).leftmost();
        this.key = heir.key;
        this.value = heir.value;
        return this.setRight(this.right.without(this.key)).balanced();
    }

    /** @param {(key: number, value: number) => void} visit */
    forEach(visit) {
        this.left.forEach(visit);
        visit(this.key, this.value);
        this.right.forEach(visit);
    }
}

const dice = new Dice();
/** @type {Tree} */
let tree = new EmptyTree();
let total = 0;
for (let n = 1; n <= 35000; n++) {
    tree = tree.with(dice.roll(20000), n);
    for (let i = 0; i < 2; i++) total += tree.get(dice.roll(20000)) ?? 0;
    tree = tree.without(dice.roll(20000));
}
tree.forEach((key, value) => {
    total = (total * 31 + key + value) % 1000003;
});
if (total * 100 + tree.height !== 47287216) throw new Error('wrong result');
