// A journey planner: lays out a road network, and finds routes for several kinds of traveller with
// several search strategies, while the traffic changes.
'use strict';

let seed = 42;

/** @param {number} sides */
function roll(sides) {
    seed = seed * 16807 % 2147483647;
    return seed % sides + 1;
}

/** @template T @param {T[]} choices */
const pick = (choices) => choices[roll(choices.length) - 1];

/** A binary heap. @template {{precedes(other: T): boolean}} T */
class PriorityQueue {
    /** @type {T[]} */ elements = [];
    isEmpty() { return this.elements.length === 0; }
    /** @param {number} i @param {number} j */
    isBefore(i, j) { return this.elements[i].precedes(this.elements[j]); }

    /** @param {number} i @param {number} j */
    swap(i, j) {
        const element = this.elements[i];
        this.elements[i] = this.elements[j];
        this.elements[j] = element;
    }

    /** @param {T} element */
    add(element) {
        this.elements.push(element);
        this.raise(this.elements.length - 1);
    }

    removeFirst() {
        const first = this.elements[0];
        this.swap(0, this.elements.length - 1);
        this.elements.pop();
        this.lower(0);
        return first;
    }

    /** @param {number} index */
    raise(index) {
        const parent = (index - 1) >> 1;
        if (index === 0 || !this.isBefore(index, parent)) return;
        this.swap(index, parent);
        this.raise(parent);
    }

    /** @param {number} index */
    lower(index) {
        let child = index * 2 + 1;
        if (child >= this.elements.length) return;
        if (child + 1 < this.elements.length && this.isBefore(child + 1, child)) child++;
        if (!this.isBefore(child, index)) return;
        this.swap(index, child);
        this.lower(child);
    }
}

class Point {
    /** @param {number} x @param {number} y */
    constructor(x, y) { this.x = x; this.y = y; }
    /** @param {Point} other */
    plus(other) { return new Point(this.x + other.x, this.y + other.y); }
    /** @param {Point} other */
    minus(other) { return new Point(this.x - other.x, this.y - other.y); }
    /** @param {number} factor */
    times(factor) { return new Point(this.x * factor, this.y * factor); }
}

/** Positions are in metres, and times in seconds. */
class Junction {
    /** @type {Road[]} */ roads = [];
    /** @param {number} number @param {Point} position */
    constructor(number, position) { this.number = number; this.position = position; }
    delay() { return 0; }

    /** @param {Junction} other */
    distanceTo(other) {
        const { x, y } = other.position.minus(this.position);
        return Math.floor(Math.sqrt(x * x + y * y));
    }
}

class Roundabout extends Junction {
    delay() { return 4; }
}

class TrafficLights extends Junction {
    delay() { return this.roads.length * 6; }
}

class Road {
    /** @param {Junction} start @param {Junction} end */
    constructor(start, end) {
        this.start = start;
        this.end = end;
        this.length = start.distanceTo(end) + 1;
        this.traffic = 0;
        start.roads.push(this);
        end.roads.push(this);
    }

    /** @returns {number} */
    speedLimit() { throw new Error('abstract'); }
    /** @param {Junction} junction */
    across(junction) { return junction === this.start ? this.end : this.start; }
    /** @type {(junction: Junction) => boolean} */
    leadsFrom() { return true; }
    toll() { return 0; }
    takesMotors() { return true; }
    takesLorries() { return this.takesMotors(); }
    takesBicycles() { return true; }
    waitingTime() { return Math.floor(this.traffic / this.lanes()); }
    lanes() { return 1; }
    /** @param {number} vehicles */
    carry(vehicles) { this.traffic += vehicles; }
    ease() { this.traffic = Math.floor(this.traffic * 2 / 3); }
}

class Street extends Road {
    speedLimit() { return 13; }
}

class OneWayStreet extends Street {
    /** @param {Junction} junction */
    leadsFrom(junction) { return junction === this.start; }
}

class Lane extends Street {
    speedLimit() { return 8; }
    takesLorries() { return false; }
}

class CyclePath extends Lane {
    takesMotors() { return false; }
    waitingTime() { return 0; }
}

class MainRoad extends Road {
    speedLimit() { return 22; }
    lanes() { return 2; }
}

class Motorway extends MainRoad {
    speedLimit() { return 33; }
    lanes() { return 3; }
    takesBicycles() { return false; }
}

class TollRoad extends Motorway {
    toll() { return Math.floor(this.length / 40); }
    waitingTime() { return super.waitingTime() + 10; }
}

/** Gives each road a cost, which is never below the estimate for the same distance. */
class Traveller {
    /** @returns {number} */
    topSpeed() { throw new Error('abstract'); }
    /** @type {(road: Road) => boolean} */
    mayUse() { throw new Error('abstract'); }
    /** @param {Road} road */
    speedOn(road) { return Math.min(road.speedLimit(), this.topSpeed()); }
    /** @param {Road} road */
    timeOn(road) { return Math.floor(road.length / this.speedOn(road)) + 1; }
    /** @param {Road} road @param {Junction} junction */
    costOf(road, junction) { return this.timeOn(road) + junction.delay(); }
    /** @param {number} distance */
    estimateFor(distance) { return Math.floor(distance / this.topSpeed()); }
    bulk() { return 0; }
}

class Cyclist extends Traveller {
    topSpeed() { return 6; }
    /** @param {Road} road */
    mayUse(road) { return road.takesBicycles(); }
    /** @param {Road} road */
    fearOf(road) { return road.takesMotors() ? road.speedLimit() : 0; }
    /** @param {Road} road @param {Junction} junction */
    costOf(road, junction) { return super.costOf(road, junction) + this.fearOf(road); }
}

class Motorist extends Traveller {
    topSpeed() { return 33; }
    bulk() { return 6; }
    /** @param {Road} road */
    mayUse(road) { return road.takesMotors(); }
    /** @param {Road} road */
    timeOn(road) { return super.timeOn(road) + road.waitingTime(); }
}

class ThriftyMotorist extends Motorist {
    /** @param {Road} road @param {Junction} junction */
    costOf(road, junction) { return super.costOf(road, junction) + road.toll() * 3; }
}

class LorryDriver extends ThriftyMotorist {
    topSpeed() { return 24; }
    bulk() { return super.bulk() * 3; }
    /** @param {Road} road */
    mayUse(road) { return road.takesLorries(); }
}

/** A way to a junction, which is another route and one more road. */
class Route {
    /** @param {Junction} junction @param {?Road} road @param {?Route} previous */
    constructor(junction, road = null, previous = null, cost = 0) {
        this.junction = junction;
        this.road = road;
        this.previous = previous;
        this.cost = cost;
    }

    /** @param {Road} road @param {Traveller} traveller */
    along(road, traveller) {
        const next = road.across(this.junction);
        return new Route(next, road, this, this.cost + traveller.costOf(road, next));
    }

    roads() {
        /** @type {Road[]} */ const roads = [];
        for (let step = /** @type {?Route} */ (this); step?.road; step = step.previous) {
            roads.push(step.road);
        }
        return roads.reverse();
    }
}

/** Of two with the same priority, the one that was found first goes first. */
class Candidate {
    /** @param {Route} route @param {number} priority @param {number} serial */
    constructor(route, priority, serial) {
        this.route = route;
        this.priority = priority;
        this.serial = serial;
    }

    /** @param {Candidate} other */
    precedes({ priority, serial }) {
        return this.priority === priority ? this.serial < serial : this.priority < priority;
    }
}

/** Subclasses keep the frontier, and so choose which route is extended next. */
class Search {
    /** @type {Map<Junction, Route>} */ best = new Map();
    /** @type {Set<Junction>} */ settled = new Set();
    /** @param {Traveller} traveller @param {Junction} goal */
    constructor(traveller, goal) { this.traveller = traveller; this.goal = goal; }
    /** @type {(route: Route) => void} */
    postpone() { throw new Error('abstract'); }
    /** @returns {Route | undefined} */
    takeNext() { throw new Error('abstract'); }
    effort() { return this.settled.size; }
    /** @param {Junction} junction */
    isGoal(junction) { return junction === this.goal; }
    /** @param {Route} route */
    improves(route) { return !this.best.has(route.junction); }

    /** Gives null if there is none. @param {Junction} start */
    routeFrom(start) {
        this.consider(new Route(start));
        for (let route = this.takeNext(); route; route = this.takeNext()) {
            if (this.isGoal(route.junction)) return route;
            if (!this.settled.has(route.junction)) this.extend(route);
        }
        return null;
    }

    /** @param {Junction} start */
    roadsFrom(start) {
        return start.roads.filter((road) => road.leadsFrom(start) && this.traveller.mayUse(road));
    }

    /** @param {Route} route */
    extend(route) {
        this.settled.add(route.junction);
        for (const road of this.roadsFrom(route.junction)) {
            this.consider(route.along(road, this.traveller));
        }
    }

    /** @param {Route} route */
    consider(route) {
        if (!this.improves(route)) return;
        this.best.set(route.junction, route);
        this.postpone(route);
    }
}

class FewestRoads extends Search {
    /** @type {Route[]} */ queue = [];
    /** @param {Route} route */
    postpone(route) { this.queue.push(route); }
    takeNext() { return this.queue.shift(); }
}

class CheapestFirst extends Search {
    /** @type {PriorityQueue<Candidate>} */ queue = new PriorityQueue();
    count = 0;
    takeNext() { return this.queue.isEmpty() ? undefined : this.queue.removeFirst().route; }
    /** @param {Route} route */
    priorityOf(route) { return route.cost; }
    /** @param {Route} route */
    postpone(route) { this.queue.add(new Candidate(route, this.priorityOf(route), ++this.count)); }

    /** @param {Route} route */
    improves(route) {
        const known = this.best.get(route.junction);
        return !known || route.cost < known.cost;
    }
}

/** Stops at the goal, or at any junction with a charging point. */
class NearestCharger extends CheapestFirst {
    /** @param {Junction} junction */
    isGoal(junction) { return junction.number % 97 === 0 || super.isGoal(junction); }
}

class AStar extends CheapestFirst {
    /** @param {Junction} junction */
    estimateFrom(junction) { return this.traveller.estimateFor(junction.distanceTo(this.goal)); }
    /** @param {Route} route */
    priorityOf(route) { return super.priorityOf(route) + this.estimateFrom(route.junction); }
}

class WeightedAStar extends AStar {
    /** @param {Junction} junction */
    estimateFrom(junction) { return super.estimateFrom(junction) * 2; }
}

class Greedy extends AStar {
    /** @param {Route} route */
    priorityOf(route) { return this.estimateFrom(route.junction); }
}

/** A stretch of a journey on one kind of road. */
class Leg {
    /** @param {Function} kind */
    constructor(kind) { this.kind = kind; this.length = 0; }
    /** @param {Road} road */
    continuesOn(road) { return road.constructor === this.kind; }
    /** @param {Road} road */
    add(road) { this.length += road.length; }
}

class Itinerary {
    /** @type {Leg[]} */ legs = [];

    /** @param {Road[]} roads */
    constructor(roads) {
        this.roads = roads;
        for (const road of roads) this.legFor(road).add(road);
    }

    /** @param {Road} road */
    legFor(road) {
        if (!this.legs.at(-1)?.continuesOn(road)) this.legs.push(new Leg(road.constructor));
        return this.legs[this.legs.length - 1];
    }

    tolls() { return this.roads.reduce((sum, road) => sum + road.toll(), 0); }
    longestLeg() { return this.legs.reduce((longest, leg) => Math.max(longest, leg.length), 0); }
    digest() { return this.legs.length + this.tolls() + this.longestLeg(); }
    /** @param {Traveller} traveller */
    travelBy(traveller) { for (const road of this.roads) road.carry(traveller.bulk()); }
}

const SIDE = 30;
const SIDE_ROADS = [Street, Street, Street, Street, OneWayStreet, Lane, CyclePath, null];

/** @param {number} line */
const kindOnLine = (line) => line % 5 === 0 ? MainRoad : pick(SIDE_ROADS);

/** @param {number} step @param {(place: Point) => void} action */
function eachPlace(step, action) {
    for (let y = 0; y < SIDE; y += step) {
        for (let x = 0; x < SIDE; x += step) action(new Point(x, y));
    }
}

/** A bent grid of streets with some gaps, main roads on every fifth line, and motorways above. */
class Network {
    /** @type {Junction[]} */ junctions = [];
    /** @type {Road[]} */ roads = [];

    constructor() {
        eachPlace(1, (place) => {
            const Kind = pick([Junction, Junction, Roundabout, TrafficLights]);
            const position = place.times(400).plus(new Point(roll(250), roll(250)));
            this.junctions.push(new Kind(this.junctions.length + 1, position));
        });
        eachPlace(1, (place) => {
            this.link(place, place.plus(new Point(1, 0)), kindOnLine(place.y));
            this.link(place, place.plus(new Point(0, 1)), kindOnLine(place.x));
        });
        eachPlace(5, (place) => {
            const other = place.plus(pick([new Point(5, 0), new Point(0, 5), new Point(5, 5)]));
            this.link(place, other, pick([Motorway, Motorway, TollRoad]));
        });
    }

    /** @param {Point} place */
    junctionAt(place) { return this.junctions[place.y * SIDE + place.x]; }
    ease() { for (const road of this.roads) road.ease(); }

    /** @param {Point} place @param {Point} other @param {typeof Road | null} Kind */
    link(place, other, Kind) {
        if (!Kind || Math.max(other.x, other.y) >= SIDE) return;
        this.roads.push(new Kind(this.junctionAt(place), this.junctionAt(other)));
    }
}

const STRATEGIES = [FewestRoads, CheapestFirst, NearestCharger, AStar, WeightedAStar, Greedy];
const travellers = [new Cyclist(), new Motorist(), new ThriftyMotorist(), new LorryDriver()];
const network = new Network();
let total = 0;

/** @param {number} number */
function note(number) { total = (total * 31 + number) % 1000000007; }

function planJourney() {
    const traveller = pick(travellers);
    const start = pick(network.junctions), goal = pick(network.junctions);
    const routes = STRATEGIES.map((Strategy) => {
        const search = new Strategy(traveller, goal), route = search.routeFrom(start);
        note(search.effort());
        return route;
    }).filter((route) => route !== null);
    for (const route of routes) note(route.cost);
    const arriving = routes.filter((route) => route.junction === goal);
    if (arriving.length === 0) return;
    const itinerary = new Itinerary(arriving.reduce((a, b) => b.cost < a.cost ? b : a).roads());
    itinerary.travelBy(traveller);
    note(itinerary.digest());
}

for (let hour = 0; hour < 10; hour++) {
    for (let i = 0; i < 20; i++) planJourney();
    network.ease();
}
if (total !== 828594744) throw new Error('wrong result');
