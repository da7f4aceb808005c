// Many trees that die young, beside one that lives throughout.
'use strict';

class Tree {
    /**
     * @param {Tree | null} left
     * @param {Tree | null} right
     */
    constructor(left, right) {
        this.left = left;
        this.right = right;
    }

    /**
     * @param {number} depth
     * @returns {Tree}
     */
    static ofDepth(depth) {
        if (depth === 0) return new Tree(null, null);
        return new Tree(Tree.ofDepth(depth - 1), Tree.ofDepth(depth - 1));
    }

    /** @returns {number} */
    count() {
        if (this.left === null || this.right === null) return 1;
        return 1 + this.left.count() + this.right.count();
    }
}

const lasting = Tree.ofDepth(16);
for (let i = 0; i < 250; i++) {
    if (Tree.ofDepth(12).count() !== 8191) throw new Error('wrong result');
}
if (lasting.count() !== 131071) throw new Error('wrong result');
