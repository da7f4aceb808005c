// Sets and maps: degrees of separation, mutual friends and suggestions in a social graph.
'use strict';

class Dice {
    constructor() { this.seed = 42; }

    /** @param {number} sides */
    roll(sides) {
        this.seed = this.seed * 16807 % 2147483647;
        return this.seed % sides + 1;
    }
}

class Person {}

class Network {
    constructor() {
        /** @type {Map<Person, Set<Person>>} */
        this.friends = new Map();
    }

    /** @param {Person} person */
    friendsOf(person) { return /** @type {Set<Person>} */ (this.friends.get(person)); }

    /** @param {Person} person */
    add(person) { this.friends.set(person, new Set()); }

    /**
     * @param {Person} person
     * @param {Person} another
     */
    introduce(person, another) {
        if (person === another) return;
        this.friendsOf(person).add(another);
        this.friendsOf(another).add(person);
    }

    /** @param {Person} start */
    distancesFrom(start) {
        const distances = new Map([[start, 0]]);
        const queue = [start];
        for (let head = 0; head < queue.length; head++) {
            const person = queue[head];
            const distance = /** @type {number} */ (distances.get(person)) + 1;
            for (const friend of this.friendsOf(person)) {
                if (distances.has(friend)) continue;
                distances.set(friend, distance);
                queue.push(friend);
            }
        }
        return distances;
    }

    /** @param {Person} person */
    remotenessOf(person) {
        let sum = 0;
        for (const distance of this.distancesFrom(person).values()) sum += distance;
        return sum;
    }

    /** @param {Person} person */
    mutualFriendshipsOf(person) {
        const circle = this.friendsOf(person);
        let sum = 0;
        for (const friend of circle) {
            for (const each of this.friendsOf(friend)) {
                if (circle.has(each)) sum++;
            }
        }
        return sum;
    }

    /** @param {Person} person */
    suggestionsFor(person) {
        const circle = this.friendsOf(person);
        /** @type {Set<Person>} */
        const reached = new Set();
        for (const friend of circle) {
            for (const each of this.friendsOf(friend)) reached.add(each);
        }
        return new Set([...reached].filter((each) => each !== person && !circle.has(each)));
    }
}

const dice = new Dice();
const network = new Network();
const people = Array.from({ length: 4000 }, () => new Person());
for (const person of people) network.add(person);
people.forEach((person, n) => {
    network.introduce(person, people[dice.roll(people.length) - 1]);
    for (let i = 0; i < 4; i++) {
        network.introduce(person, people[(n + dice.roll(12)) % people.length]);
    }
});

let total = 0;
for (const person of people.slice(0, 80)) total += network.remotenessOf(person);
for (const person of people) {
    total += network.mutualFriendshipsOf(person) + network.suggestionsFor(person).size;
}
if (total !== 1708132) throw new Error('wrong result');
