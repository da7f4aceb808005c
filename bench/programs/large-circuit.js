// A logic simulator: an arithmetic unit is built from gates, and run by a queue of timed events.

'use strict';

/** A seeded generator whose products are exact in a double. */
class Dice {
    /** @param {number} seed */
    constructor(seed) { this.state = seed; }
    /** @param {number} limit */
    below(limit) {
        this.state = (this.state * 48271) % 2147483647;
        return this.state % limit;
    }
    /** @param {number} low @param {number} high */
    between(low, high) { return low + this.below(high - low + 1); }
    /** @template T @param {readonly T[]} choices */
    pick(choices) { return choices[this.below(choices.length)]; }
}

/** @template T */
class Heap {
    /** @param {(a: T, b: T) => boolean} precedes */
    constructor(precedes) {
        this.precedes = precedes;
        /** @type {T[]} */
        this.items = [];
    }
    isEmpty() { return this.items.length === 0; }
    first() { return this.items[0]; }
    /** @param {T} item */
    add(item) {
        const { items } = this;
        let hole = items.length;
        while (hole > 0) {
            const parent = (hole - 1) >> 1;
            if (!this.precedes(item, items[parent])) break;
            items[hole] = items[parent];
            hole = parent;
        }
        items[hole] = item;
    }
    removeFirst() {
        const { items } = this;
        const first = items[0];
        const last = /** @type {T} */ (items.pop());
        if (items.length === 0) return first;
        let hole = 0;
        for (let child = 1; child < items.length; child = 2 * hole + 1) {
            if (child + 1 < items.length && this.precedes(items[child + 1], items[child])) child++;
            if (!this.precedes(items[child], last)) break;
            items[hole] = items[child];
            hole = child;
        }
        items[hole] = last;
        return first;
    }
}

/** Events of the same moment happen in the order in which they were scheduled. */
class TimedEvent {
    time = 0;
    serial = 0;
    /** @param {TimedEvent} other */
    precedes(other) {
        return this.time === other.time ? this.serial < other.serial : this.time < other.time;
    }
    /** @type {(simulator: Simulator) => void} */
    happen() { throw new Error('abstract'); }
}

class Transition extends TimedEvent {
    /** @param {Wire} wire @param {boolean} level */
    constructor(wire, level) {
        super();
        this.wire = wire;
        this.level = level;
    }
    happen() { this.wire.set(this.level); }
}

class Routine extends TimedEvent {
    /** @param {number} period @param {() => void} action */
    constructor(period, action) {
        super();
        this.period = period;
        this.action = action;
    }
    /** @param {Simulator} simulator */
    happen(simulator) {
        this.action();
        simulator.schedule(this, this.period);
    }
}

class Simulator {
    /** @type {Heap<TimedEvent>} */
    agenda = new Heap((a, b) => a.precedes(b));
    now = 0;
    scheduled = 0;
    /** @param {TimedEvent} event @param {number} delay */
    schedule(event, delay) {
        event.time = this.now + delay;
        event.serial = ++this.scheduled;
        this.agenda.add(event);
    }
    /** @param {number} period @param {number} start @param {() => void} action */
    every(period, start, action) { this.schedule(new Routine(period, action), start); }
    /** @param {number} end */
    runUntil(end) {
        while (!this.agenda.isEmpty() && this.agenda.first().time < end) {
            const event = this.agenda.removeFirst();
            this.now = event.time;
            event.happen(this);
        }
    }
}

class Wire {
    level = false;
    /** @type {{inputChanged(): void}[]} */
    readers = [];
    /** @param {boolean} level */
    set(level) {
        if (this.level === level) return;
        this.level = level;
        for (const reader of this.readers) reader.inputChanged();
    }
}

/** @typedef {Wire[]} Bus Wires that carry a number, the lowest bit first. */

/** @param {number} width */
const newBus = (width) => Array.from({ length: width }, () => new Wire());
/** @param {Bus} bus */
const numberOn = (bus) => bus.reduceRight((sum, wire) => 2 * sum + Number(wire.level), 0);
/** @param {Bus} bus @param {number} number */
const putNumber = (bus, number) => bus.forEach((wire, i) => wire.set(((number >> i) & 1) === 1));

class Part {
    /** @param {Simulator} simulator */
    constructor(simulator) { this.simulator = simulator; }
    switchings() { return 0; }
}

/** Sums up when a wire changed, glitches included. */
class Probe extends Part {
    signature = 0;
    /** @param {Wire} wire */
    watch(wire) {
        wire.readers.push(this);
        return this;
    }
    inputChanged() { this.signature = (this.signature * 31 + this.simulator.now) % 1000003; }
}

class Driver extends Part {
    output = new Wire();
    promised = false;
    switched = 0;
    switchings() { return this.switched; }
    delay() { return 2; }
    /** @param {boolean} level */
    drive(level) {
        if (level === this.promised) return;
        this.promised = level;
        this.switched++;
        this.simulator.schedule(new Transition(this.output, level), this.delay());
    }
}

class FlipFlop extends Driver {
    data = new Wire();
    clock = new Wire();
    delay() { return 4; }
    /** @param {Wire} clock */
    clockedBy(clock) {
        this.clock = clock;
        clock.readers.push(this);
        return this;
    }
    inputChanged() { if (this.clock.level) this.drive(this.data.level); }
}

class Gate extends Driver {
    /** @type {Wire[]} */
    inputs = [];
    /** @param {Wire[]} inputs */
    connect(inputs) {
        this.inputs = inputs;
        for (const wire of inputs) wire.readers.push(this);
        this.inputChanged();
        return this.output;
    }
    /** @returns {boolean} */
    result() { throw new Error('abstract'); }
    inputChanged() { this.drive(this.result()); }
}

class Inverter extends Gate {
    delay() { return 1; }
    result() { return !this.inputs[0].level; }
}

class AndGate extends Gate {
    result() { return this.inputs.every((wire) => wire.level); }
}

class NandGate extends AndGate {
    delay() { return 1; }
    result() { return !super.result(); }
}

class OrGate extends Gate {
    result() { return this.inputs.some((wire) => wire.level); }
}

class NorGate extends OrGate {
    delay() { return 1; }
    result() { return !super.result(); }
}

class XorGate extends Gate {
    delay() { return 3; }
    result() { return this.inputs.reduce((odd, wire) => odd !== wire.level, false); }
}

class XnorGate extends XorGate {
    result() { return !super.result(); }
}

class Assembly extends Part {
    /** @type {Part[]} */
    parts = [];
    /** @template {Part} T @param {new (simulator: Simulator) => T} Kind */
    add(Kind) {
        const part = new Kind(this.simulator);
        this.parts.push(part);
        return part;
    }
    /** @param {typeof Gate} Kind @param {Wire[]} inputs */
    gate(Kind, inputs) { return this.add(Kind).connect(inputs); }
    switchings() { return this.parts.reduce((sum, part) => sum + part.switchings(), 0); }
}

class HalfAdder extends Assembly {
    /** @param {Wire} a @param {Wire} b */
    addTwo(a, b) { return { sum: this.gate(XorGate, [a, b]), carry: this.gate(AndGate, [a, b]) }; }
}

class FullAdder extends HalfAdder {
    /** @param {Wire} a @param {Wire} b @param {Wire} carryIn */
    addThree(a, b, carryIn) {
        const first = this.addTwo(a, b);
        const second = this.add(HalfAdder).addTwo(first.sum, carryIn);
        return { sum: second.sum, carry: this.gate(OrGate, [first.carry, second.carry]) };
    }
}

class RippleAdder extends Assembly {
    /** @param {Bus} left @param {Bus} right @param {Wire} carry */
    addBuses(left, right, carry) {
        const sum = left.map((a, i) => {
            const stage = this.add(FullAdder).addThree(a, right[i], carry);
            carry = stage.carry;
            return stage.sum;
        });
        return { sum, carry };
    }
}

/** Its carry is high unless the right side is the greater. */
class Subtractor extends RippleAdder {
    /** @param {Bus} left @param {Bus} right */
    subtract(left, right) {
        const inverse = right.map((wire) => this.gate(Inverter, [wire]));
        return this.addBuses(left, inverse, this.gate(Inverter, [new Wire()]));
    }
}

class Multiplier extends Assembly {
    /** @param {Bus} left @param {Bus} right */
    multiply(left, right) {
        const low = [];
        let high = newBus(left.length);
        for (const factor of right) {
            const row = left.map((wire) => this.gate(AndGate, [wire, factor]));
            const { sum, carry } = this.add(RippleAdder).addBuses(high, row, new Wire());
            low.push(sum[0]);
            high = [...sum.slice(1), carry];
        }
        return [...low, ...high];
    }
}

class Selector extends Assembly {
    /** @param {Wire} control @param {Bus} high @param {Bus} low */
    select(control, high, low) {
        const inverse = this.gate(Inverter, [control]);
        return high.map((a, i) => this.gate(NandGate, [
            this.gate(NandGate, [a, control]),
            this.gate(NandGate, [low[i], inverse]),
        ]));
    }
}

class Register extends Assembly {
    /** @type {FlipFlop[]} */
    cells = [];
    /** @type {Bus} */
    output = [];
    /** @param {number} width @param {Wire} clock */
    build(width, clock) {
        this.cells = Array.from({ length: width }, () => this.add(FlipFlop).clockedBy(clock));
        this.output = this.cells.map((cell) => cell.output);
        return this;
    }
    /** @param {Bus} bus */
    load(bus) { this.cells.forEach((cell, i) => { cell.data = bus[i]; }); }
}

class Counter extends Register {
    /** @param {Wire} enable */
    countWhen(enable) {
        let carry = enable;
        this.load(this.output.map((wire) => {
            const stage = this.add(HalfAdder).addTwo(wire, carry);
            carry = stage.carry;
            return stage.sum;
        }));
    }
}

/** A shift register that feeds some of its bits back, mixed with a stream of others. */
class Scrambler extends Register {
    /** @param {Wire} wire @param {number[]} taps */
    mixIn(wire, taps) {
        const feedback = this.gate(XnorGate, [...taps.map((tap) => this.output[tap]), wire]);
        this.load([feedback, ...this.output.slice(0, -1)]);
    }
}

/** Each tick adds a product to its total, subtracts or loads it, or adds a count of the borrows. */
class ArithmeticUnit extends Assembly {
    /** @param {Bus} left @param {Bus} right @param {Bus} code @param {Wire} clock */
    build(left, right, code, clock) {
        const total = this.add(Register).build(16, clock);
        const borrows = this.add(Counter).build(16, clock);
        const scrambler = this.add(Scrambler).build(16, clock);
        const product = this.add(Multiplier).multiply(left, right);
        const { sum: difference, carry } = this.add(Subtractor).subtract(total.output, product);
        const addend = this.add(Selector).select(code[0], borrows.output, product);
        const { sum } = this.add(RippleAdder).addBuses(total.output, addend, new Wire());
        const other = this.add(Selector).select(code[0], product, difference);
        total.load(this.add(Selector).select(code[1], other, sum));
        const borrow = this.gate(Inverter, [carry]);
        borrows.countWhen(borrow);
        const flags = [borrow, this.gate(NorGate, sum.slice(0, 4)), this.gate(XorGate, difference)];
        scrambler.mixIn(flags[2], [3, 12, 14, 15]);
        return { total: total.output, scrambled: scrambler.output, flags };
    }
}

/** Feeds the unit random work, and compares its total with plain arithmetic. */
class TestBench extends Assembly {
    dice = new Dice(1937);
    left = newBus(8);
    right = newBus(8);
    code = newBus(2);
    clock = new Wire();
    unit = this.add(ArithmeticUnit).build(this.left, this.right, this.code, this.clock);
    probes = this.unit.flags.map((wire) => this.add(Probe).watch(wire));
    expected = 0;
    borrows = 0;
    checksum = 0;
    stimulate() {
        putNumber(this.left, this.dice.below(256));
        putNumber(this.right, this.dice.below(256));
        putNumber(this.code, this.dice.pick([0, 0, 0, 1, 2, 2, 3]));
        const { expected, borrows } = this;
        const product = numberOn(this.left) * numberOn(this.right);
        const outcomes = [expected + product, expected + borrows, expected - product, product];
        if (expected < product) this.borrows++;
        this.expected = outcomes[numberOn(this.code)] & 0xffff;
    }
    verify() {
        const total = numberOn(this.unit.total);
        if (total !== this.expected) throw new Error('the circuit miscalculated');
        this.record(total);
        this.record(numberOn(this.unit.scrambled));
    }
    /** @param {number} number */
    record(number) { this.checksum = (this.checksum * 31 + number) % 1000003; }
    /** @param {number} cycles */
    run(cycles) {
        this.simulator.every(1000, 200, () => this.stimulate());
        this.simulator.every(500, 900, () => this.clock.set(!this.clock.level));
        this.simulator.every(1000, 990, () => this.verify());
        this.simulator.runUntil(cycles * 1000);
        for (const probe of this.probes) this.record(probe.signature);
        this.record(this.switchings());
        this.record(this.simulator.scheduled);
        return this.checksum;
    }
}

const checksum = new TestBench(new Simulator()).run(50);
if (checksum !== 689989) throw new Error('wrong result');
