// Bit operations: packs fields of mixed widths into bytes, checksums them, and unpacks them.
'use strict';

class BitWriter {
    constructor() {
        /** @type {number[]} */
        this.bytes = [];
        this.pending = 0;
        this.count = 0;
    }

    /**
     * @param {number} field
     * @param {number} width
     */
    write(field, width) {
        this.pending |= field << this.count;
        this.count += width;
        while (this.count >= 8) {
            this.bytes.push(this.pending & 0xFF);
            this.pending >>= 8;
            this.count -= 8;
        }
    }

    flush() { this.write(0, 7); }
}

class BitReader {
    /** @param {number[]} bytes */
    constructor(bytes) {
        this.bytes = bytes;
        this.position = 0;
        this.pending = 0;
        this.count = 0;
    }

    /** @param {number} width */
    read(width) {
        while (this.count < width) {
            this.pending |= this.bytes[this.position++] << this.count;
            this.count += 8;
        }
        const field = this.pending & ((1 << width) - 1);
        this.pending >>= width;
        this.count -= width;
        return field;
    }
}

/** @param {number} n */
const grayCodeOf = (n) => n ^ (n >> 1);

/** @param {number} n */
const widthAt = (n) => (n & 15) + 3;

/** @param {number} field */
function onesIn(field) {
    let ones = 0;
    for (let rest = field; rest !== 0; rest &= rest - 1) ones++;
    return ones;
}

/** @param {number[]} bytes */
function checksumOf(bytes) {
    return bytes.reduce((sum, byte) => (((sum << 5) | (sum >> 19)) & 0xFFFFFF) ^ byte, 0);
}

/**
 * @param {number} count
 * @param {number} start
 */
function pack(count, start) {
    const writer = new BitWriter();
    for (let n = 1; n <= count; n++) {
        const width = widthAt(n);
        writer.write(grayCodeOf(start + n * 37) & ((1 << width) - 1), width);
    }
    writer.flush();
    return writer.bytes;
}

/**
 * @param {number} count
 * @param {number} start
 */
function roundTrip(count, start) {
    const bytes = pack(count, start);
    const reader = new BitReader(bytes);
    let sum = checksumOf(bytes);
    for (let n = 1; n <= count; n++) sum += onesIn(reader.read(widthAt(n)));
    return sum;
}

let total = 0;
for (let start = 1; start <= 120; start++) total += roundTrip(5000, start);
if (total !== 994605426) throw new Error('wrong result');
