// Small methods: the towers of Hanoi, with pegs that are stacks of disks.
'use strict';

class Disk {
    /** @param {number} width */
    constructor(width) {
        this.width = width;
        /** @type {Disk | null} */
        this.below = null;
    }
}

class Peg {
    constructor() {
        /** @type {Disk | null} */
        this.top = null;
    }

    /** @param {Disk} disk */
    push(disk) {
        if (this.top !== null && this.top.width < disk.width) {
            throw new Error('the disk is too wide');
        }
        disk.below = this.top;
        this.top = disk;
    }

    pop() {
        const disk = /** @type {Disk} */ (this.top);
        this.top = disk.below;
        return disk;
    }

    /**
     * @param {number} count
     * @param {Peg} target
     * @param {Peg} spare
     * @returns {number}
     */
    move(count, target, spare) {
        if (count === 0) return 0;
        const moves = this.move(count - 1, spare, target);
        target.push(this.pop());
        return moves + 1 + spare.move(count - 1, target, this);
    }
}

const peg = new Peg();
for (let width = 21; width >= 1; width--) peg.push(new Disk(width));
if (peg.move(21, new Peg(), new Peg()) !== 2097151) throw new Error('wrong result');
