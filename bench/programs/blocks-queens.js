// Closures as control flow: counts the ways to place ten queens, searching with some().
'use strict';

class Queens {
    constructor() {
        /** @type {number[]} */
        this.columns = [];
    }

    /** @param {number} column */
    isAttacked(column) {
        let distance = this.columns.length + 1;
        return this.columns.some((other) => {
            distance--;
            return other === column || Math.abs(other - column) === distance;
        });
    }

    /**
     * @param {number} n
     * @param {() => void} visit
     */
    eachSolution(n, visit) {
        if (this.columns.length === n) {
            visit();
            return;
        }
        for (let column = 1; column <= n; column++) {
            if (this.isAttacked(column)) continue;
            this.columns.push(column);
            this.eachSolution(n, visit);
            this.columns.pop();
        }
    }

    /** @param {number} n */
    countOnBoardOf(n) {
        let count = 0;
        this.eachSolution(n, () => count++);
        return count;
    }
}

for (let i = 0; i < 2; i++) {
    if (new Queens().countOnBoardOf(10) !== 724) throw new Error('wrong result');
}
