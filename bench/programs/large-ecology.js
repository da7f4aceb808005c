// An ecology: plants, grazers and hunters live on a grid through the seasons, and are counted.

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

/** @typedef {'age' | 'hunger' | 'grazing' | 'hunting'} Cause */
/** @typedef {new (world: World, cell: Cell, energy: number) => Organism} Species */
/** @typedef {(animal: Animal) => boolean} Test */
/** @typedef {(animal: Animal, world: World) => boolean} Guidance */

/** @returns {never} */
function abstract() { throw new Error('abstract'); }

class Cell {
    /** @type {Cell[]} */
    neighbours = [];
    /** @type {Cell[]} */
    surroundings = [];
    /** @type {Plant | null} */
    plant = null;
    /** @type {Animal | null} */
    animal = null;
    isFree() { return this.animal === null; }
    isBare() { return this.plant === null; }
    freeNeighbours() { return this.neighbours.filter((cell) => cell.isFree()); }
    /** @param {Test} test */
    holds(test) { return this.animal !== null && test(this.animal); }
    /** @param {Test} test @returns {number} */
    countNearby(test) { return this.neighbours.reduce((n, c) => (c.holds(test) ? n + 1 : n), 0); }
    /** @returns {number} */
    fertility() { return abstract(); }
    effort() { return 1; }
    cover() { return 0; }
}

class Meadow extends Cell {
    fertility() { return 1; }
}

class Wood extends Meadow {
    fertility() { return 0.7; }
    cover() { return 35; }
}

class Marsh extends Cell {
    fertility() { return 1.3; }
    effort() { return 1.8; }
    cover() { return 15; }
}

class Lake extends Marsh {
    fertility() { return 0; }
    isFree() { return false; }
    isBare() { return false; }
}

class Organism {
    /** @param {World} world @param {Cell} cell @param {number} energy */
    constructor(world, cell, energy) {
        this.world = world;
        this.cell = cell;
        this.energy = energy;
        this.age = 0;
        this.isAlive = true;
    }
    /** @returns {number} */
    capacity() { return abstract(); }
    /** @returns {number} */
    lifespan() { return abstract(); }
    settle() { abstract(); }
    leave() { abstract(); }
    live() { abstract(); }
    species() { return /** @type {Species} */ (this.constructor); }
    /** @param {number} amount */
    gain(amount) { this.energy = Math.min(this.energy + amount, this.capacity()); }
    /** @param {number} amount */
    spend(amount) { this.energy -= amount; }
    step() {
        if (++this.age > this.lifespan()) return this.die('age');
        this.live();
        if (this.energy <= 0) this.die('hunger');
    }
    /** @param {Cause} cause */
    die(cause) {
        this.isAlive = false;
        this.leave();
        this.world.recordOf(this.species()).noteDeath(this, cause);
    }
}

class Plant extends Organism {
    /** @returns {number} */
    growth() { return abstract(); }
    /** @returns {number} */
    spread() { return abstract(); }
    settle() { this.cell.plant = this; }
    leave() { this.cell.plant = null; }
    isRipe() { return this.energy > this.capacity() * 0.5; }
    live() {
        this.gain(this.growth() * this.cell.fertility() * this.world.sunlight());
        if (this.isRipe() && this.world.chance(this.spread())) this.seed();
    }
    seed() {
        const target = this.world.dice.pick(this.cell.neighbours);
        if (target.isBare()) this.world.create(this.species(), target, 1);
    }
    /** @param {number} appetite */
    yield(appetite) {
        const bite = Math.min(appetite, this.energy);
        this.spend(bite);
        if (this.energy <= 0) this.die('grazing');
        return bite;
    }
}

class Grass extends Plant {
    lifespan() { return 60; }
    capacity() { return 6; }
    growth() { return 0.6; }
    spread() { return 25; }
}

class Shrub extends Plant {
    lifespan() { return 200; }
    capacity() { return 16; }
    growth() { return 0.4; }
    spread() { return 6; }
}

class Bramble extends Shrub {
    spread() { return 4; }
    /** @param {number} appetite */
    yield(appetite) { return super.yield(appetite * 0.5); }
}

/** An animal follows the first of its behaviours that finds something to do. */
class Behaviour {
    /** @type {Guidance} */
    guide() { return abstract(); }
    /** @param {Animal} animal @param {(cell: Cell) => number} rate */
    moveToBest(animal, rate) {
        let best = null;
        let highest = -Infinity;
        for (const cell of animal.cell.freeNeighbours()) {
            const rating = rate(cell);
            if (rating > highest) { best = cell; highest = rating; }
        }
        if (best) animal.moveTo(best);
        return best !== null;
    }
}

class Flee extends Behaviour {
    /** @type {Guidance} */
    guide(animal) {
        /** @type {Test} */
        const isThreat = (other) => other.hunts(animal);
        if (animal.cell.countNearby(isThreat) === 0) return false;
        return this.moveToBest(animal, (cell) => cell.cover() - 50 * cell.countNearby(isThreat));
    }
}

class Breed extends Behaviour {
    /** @type {Guidance} */
    guide(animal, world) {
        if (!animal.isFertile() || !world.chance(animal.fecundity())) return false;
        const nests = animal.cell.freeNeighbours();
        if (nests.length === 0) return false;
        animal.giveBirthIn(world.dice.pick(nests));
        return true;
    }
}

class Wander extends Behaviour {
    /** @type {Guidance} */
    guide(animal, world) { return this.moveToBest(animal, () => world.roll()); }
}

class Herd extends Wander {
    /** @type {Guidance} */
    guide(animal, world) {
        if (world.chance(30)) return super.guide(animal, world);
        return this.moveToBest(animal, (cell) =>
            cell.countNearby((other) => other.species() === animal.species()));
    }
}

class Feed extends Behaviour {
    /** @type {Guidance} */
    feed() { return abstract(); }
    /** @type {Guidance} */
    guide(animal, world) { return animal.isHungry() && this.feed(animal, world); }
}

class Graze extends Feed {
    /** @type {Guidance} */
    feed(animal) {
        const { plant } = animal.cell;
        if (plant) animal.gain(plant.yield(animal.appetite()));
        return plant !== null;
    }
}

class Forage extends Feed {
    /** @type {Guidance} */
    feed(animal) {
        if (!animal.cell.neighbours.some((cell) => cell.plant !== null)) return false;
        return this.moveToBest(animal, (cell) => cell.plant?.energy ?? 0);
    }
}

class Pounce extends Feed {
    /** @type {Guidance} */
    feed(animal, world) {
        const scene = animal.cell.neighbours.find((c) => c.holds((other) => animal.hunts(other)));
        const prey = scene?.animal;
        if (!prey) return false;
        if (world.roll() + scene.cover() < 45 * animal.vigour / prey.vigour) {
            prey.die('hunting');
            animal.gain(prey.energy * 0.8);
            animal.moveTo(scene);
        }
        return true;
    }
}

class Stalk extends Feed {
    /** @type {Guidance} */
    feed(animal) {
        /** @type {Test} */
        const isPrey = (other) => animal.hunts(other);
        if (!animal.cell.surroundings.some((cell) => cell.holds(isPrey))) return false;
        return this.moveToBest(animal, (cell) => cell.countNearby(isPrey));
    }
}

/** Vigour is inherited. It helps in a chase, and costs energy. */
class Animal extends Organism {
    vigour = 1;
    /** @returns {number} */
    bulk() { return abstract(); }
    /** @returns {number} */
    fecundity() { return abstract(); }
    /** @returns {Behaviour[]} */
    behaviours() { return abstract(); }
    settle() { this.cell.animal = this; }
    leave() { this.cell.animal = null; }
    capacity() { return 12 * this.bulk(); }
    appetite() { return 1.5 * this.bulk(); }
    lifespan() { return 40 * this.bulk(); }
    upkeep() { return 0.2 * this.bulk() * this.vigour; }
    isHungry() { return this.energy < this.capacity() * 0.8; }
    isFertile() { return this.age > 3 * this.bulk() && this.energy > this.capacity() * 0.6; }
    /** @type {Test} */
    hunts() { return false; }
    /** @param {Cell} cell */
    moveTo(cell) {
        this.leave();
        this.cell = cell;
        this.settle();
        this.spend(0.2 * cell.effort());
    }
    live() {
        this.spend(this.upkeep());
        this.behaviours().some((behaviour) => behaviour.guide(this, this.world));
    }
    /** @param {Cell} cell */
    giveBirthIn(cell) {
        const share = this.energy * 0.4;
        this.spend(share);
        const child = /** @type {Animal} */ (this.world.create(this.species(), cell, share));
        child.vigour = this.vigour * (0.901 + this.world.roll() * 0.002);
    }
}

class Grazer extends Animal {
    static habits = [new Flee(), new Breed(), new Graze(), new Forage(), new Wander()];
    behaviours() { return Grazer.habits; }
}

class Rabbit extends Grazer {
    bulk() { return 1; }
    fecundity() { return 30; }
}

class Deer extends Grazer {
    static habits = [new Flee(), new Breed(), new Graze(), new Forage(), new Herd()];
    behaviours() { return Deer.habits; }
    bulk() { return 3; }
    fecundity() { return 10; }
}

class Hunter extends Animal {
    static habits = [new Breed(), new Pounce(), new Stalk(), new Wander()];
    behaviours() { return Hunter.habits; }
    upkeep() { return super.upkeep() * 0.5; }
    /** @type {Test} */
    hunts(other) { return other.bulk() < this.bulk(); }
}

class Fox extends Hunter {
    bulk() { return 2; }
    fecundity() { return 10; }
}

class Wolf extends Hunter {
    bulk() { return 4; }
    fecundity() { return 4; }
}

class Bear extends Wolf {
    static habits = [new Breed(), new Pounce(), new Graze(), new Forage(), new Wander()];
    behaviours() { return Bear.habits; }
    bulk() { return 6; }
    fecundity() { return 1; }
    appetite() { return 1; }
}

/** A running mean and deviation. */
class Series {
    count = 0;
    mean = 0;
    squares = 0;
    deviation() { return Math.sqrt(this.squares / Math.max(this.count, 1)); }
    figures() { return [this.count, this.mean * 1000, this.deviation() * 1000].map(Math.floor); }
    /** @param {number} number */
    add(number) {
        const change = number - this.mean;
        this.mean += change / ++this.count;
        this.squares += change * (number - this.mean);
    }
}

/** What is known of one species. */
class SpeciesRecord {
    numbers = new Series();
    energies = new Series();
    lifetimes = new Series();
    deaths = { age: 0, hunger: 0, grazing: 0, hunting: 0 };
    /** @param {Organism} organism @param {Cause} cause */
    noteDeath(organism, cause) {
        this.lifetimes.add(organism.age);
        this.deaths[cause]++;
    }
    /** @param {Organism[]} members */
    survey(members) {
        this.numbers.add(members.length);
        for (const member of members) this.energies.add(member.energy);
    }
    figures() {
        const { age, hunger, grazing, hunting } = this.deaths;
        const series = [this.numbers, this.energies, this.lifetimes];
        return [...series.flatMap((each) => each.figures()), age, hunger, grazing, hunting];
    }
}

const WIDTH = 40;
const TERRAINS = [Meadow, Meadow, Meadow, Meadow, Wood, Wood, Marsh, Lake];
/** @type {Species[]} */
const SPECIES = [Grass, Shrub, Bramble, Rabbit, Deer, Fox, Wolf, Bear];

/** A square of cells whose opposite edges meet. */
class World {
    dice = new Dice(1859);
    day = 0;
    /** @type {Organism[]} */
    organisms = [];
    records = new Map(SPECIES.map((species) => [species, new SpeciesRecord()]));
    cells = Array.from({ length: WIDTH * WIDTH }, () => new (this.dice.pick(TERRAINS))());
    constructor() {
        this.cells.forEach((cell, place) => {
            cell.neighbours = this.ring(1, place);
            cell.surroundings = this.ring(2, place);
        });
        for (let wave = 0; wave < 60; wave++) this.welcomeMigrants();
    }
    /** @param {number} radius @param {number} place */
    ring(radius, place) {
        const ring = [];
        for (let y = -radius; y <= radius; y++) {
            for (let x = -radius; x <= radius; x++) {
                if (Math.max(Math.abs(x), Math.abs(y)) !== radius) continue;
                ring.push(this.at(place % WIDTH + x, Math.floor(place / WIDTH) + y));
            }
        }
        return ring;
    }
    /** @param {number} x @param {number} y */
    at(x, y) { return this.cells[((y + WIDTH) % WIDTH) * WIDTH + (x + WIDTH) % WIDTH]; }
    roll() { return this.dice.below(100); }
    /** @param {number} percent */
    chance(percent) { return this.roll() < percent; }
    sunlight() { return 0.4 + Math.abs(this.day % 80 - 40) * 0.025; }
    /** @param {Species} species */
    recordOf(species) { return /** @type {SpeciesRecord} */ (this.records.get(species)); }
    figures() { return SPECIES.flatMap((species) => this.recordOf(species).figures()); }
    /** @param {Species} Kind @param {Cell} cell @param {number} energy */
    create(Kind, cell, energy) {
        const organism = new Kind(this, cell, energy);
        organism.settle();
        this.organisms.push(organism);
        return organism;
    }
    welcomeMigrants() {
        for (const species of SPECIES) {
            const cell = this.dice.pick(this.cells);
            if (cell.isFree() && cell.isBare()) this.create(species, cell, 6);
        }
    }
    survey() {
        /** @type {Map<Species, Organism[]>} */
        const groups = new Map(SPECIES.map((species) => [species, []]));
        for (const organism of this.organisms) groups.get(organism.species())?.push(organism);
        for (const [species, members] of groups) this.recordOf(species).survey(members);
    }
    step() {
        this.day++;
        for (const organism of this.organisms.slice()) if (organism.isAlive) organism.step();
        this.organisms = this.organisms.filter((organism) => organism.isAlive);
        if (this.day % 5 !== 0) return;
        this.survey();
        this.welcomeMigrants();
    }
}

const world = new World();
for (let day = 0; day < 700; day++) world.step();
const checksum = world.figures().reduce((sum, figure) => (sum * 31 + figure) % 1000003, 0);
if (checksum !== 502710) throw new Error('wrong result');
