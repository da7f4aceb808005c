// A ray tracer: renders a courtyard of solids, with shadows, mirrors, glass and patterned surfaces.
// It uses only arithmetic and square roots, which round alike everywhere.
'use strict';

let seed = 42;

/** @param {number} sides */
function roll(sides) {
    seed = seed * 16807 % 2147483647;
    return seed % sides + 1;
}

/** @template T @param {T[]} choices */
const pick = (choices) => choices[roll(choices.length) - 1];
/** @param {number} low @param {number} high */
const between = (low, high) => (high - low) * roll(1000) / 1000 + low;
/** @param {number} x */
const squared = (x) => x * x;

class Vector {
    /** @param {number} x @param {number} y @param {number} z */
    constructor(x, y, z) { this.x = x; this.y = y; this.z = z; }
    static up() { return new Vector(0, 1, 0); }
    /** @param {Vector} other */
    plus(other) { return new Vector(this.x + other.x, this.y + other.y, this.z + other.z); }
    /** @param {Vector} other */
    minus(other) { return new Vector(this.x - other.x, this.y - other.y, this.z - other.z); }
    /** @param {number} factor */
    times(factor) { return new Vector(this.x * factor, this.y * factor, this.z * factor); }
    /** @param {Vector} other */
    dot(other) { return this.x * other.x + this.y * other.y + this.z * other.z; }
    length() { return Math.sqrt(this.dot(this)); }
    normalized() { return this.times(1 / this.length()); }
    negated() { return this.times(-1); }
    level() { return new Vector(this.x, 0, this.z); }
    /** @param {Vector} normal */
    reflectedIn(normal) { return this.minus(normal.times(2 * this.dot(normal))); }

    /** @param {Vector} other */
    cross({ x, y, z }) {
        return new Vector(
            this.y * z - this.z * y, this.z * x - this.x * z, this.x * y - this.y * x);
    }
}

class Color {
    /** @param {number} r @param {number} g @param {number} b */
    constructor(r, g, b) { this.r = r; this.g = g; this.b = b; }
    /** @param {number} level */
    static gray(level) { return new Color(level, level, level); }
    /** @param {Color} other */
    plus(other) { return new Color(this.r + other.r, this.g + other.g, this.b + other.b); }
    /** @param {number} factor */
    times(factor) { return new Color(this.r * factor, this.g * factor, this.b * factor); }
    /** @param {Color} other */
    filteredBy(other) { return new Color(this.r * other.r, this.g * other.g, this.b * other.b); }
    /** @param {Color} other @param {number} share */
    mixedWith(other, share) { return this.times(1 - share).plus(other.times(share)); }

    packed() {
        return [this.r, this.g, this.b].reduce(
            (sum, each) => sum * 256 + Math.floor(Math.sqrt(Math.min(each, 1)) * 255), 0);
    }
}

class Ray {
    /** @param {Vector} origin @param {Vector} direction */
    constructor(origin, direction) { this.origin = origin; this.direction = direction; }
    /** @param {number} distance */
    pointAt(distance) { return this.origin.plus(this.direction.times(distance)); }
}

class Hit {
    /** @type {Vector | null} */ #point = null;
    /** @type {Vector | null} */ #outward = null;
    /** @param {Solid} solid @param {Ray} ray @param {number} distance */
    constructor(solid, ray, distance) {
        this.solid = solid;
        this.ray = ray;
        this.distance = distance;
    }

    get direction() { return this.ray.direction; }
    get point() { return this.#point ??= this.ray.pointAt(this.distance); }
    get outward() { return this.#outward ??= this.solid.normalAt(this.point); }
    isEntering() { return this.outward.dot(this.direction) < 0; }
    normal() { return this.isEntering() ? this.outward : this.outward.negated(); }
    reflection() { return new Ray(this.point, this.direction.reflectedIn(this.normal())); }
    /** @param {Scene} scene @param {number} depth */
    colorIn(scene, depth) { return this.solid.material.colorOf(this, scene, depth); }
}

/** @typedef {{colorAt(point: Vector): Color}} Texture */

class Plain {
    /** @param {Color} color */
    constructor(color) { this.color = color; }
    colorAt() { return this.color; }
}

/** Alternates between two other textures. */
class Pattern {
    /** @param {Texture} even @param {Texture} odd */
    constructor(even, odd) { this.even = even; this.odd = odd; }
    /** @type {(point: Vector) => number} */
    bandAt() { throw new Error('abstract'); }
    /** @param {Vector} point */
    colorAt(point) { return (this.bandAt(point) % 2 === 0 ? this.even : this.odd).colorAt(point); }
}

class Tiles extends Pattern {
    /** @param {Vector} point */
    bandAt(point) { return Math.floor(point.x) + Math.floor(point.z); }
}

class Stripes extends Pattern {
    /** @param {Vector} point */
    bandAt(point) { return Math.floor(point.y * 6); }
}

class Rings extends Pattern {
    /** @param {Vector} point */
    bandAt(point) { return Math.floor(point.level().length() * 3); }
}

/** Glows with its texture's colour, whatever light falls on it. */
class Material {
    /** @param {Texture} texture */
    constructor(texture) { this.texture = texture; }
    /** @type {(hit: Hit, scene: Scene, depth: number) => Color} */
    colorOf(hit) { return this.texture.colorAt(hit.point); }
}

class Matte extends Material {
    /** @param {Hit} hit @param {Scene} scene @param {number} depth */
    colorOf(hit, scene, depth) {
        const base = super.colorOf(hit, scene, depth);
        return scene.lightsOn(hit).reduce((sum, light) => {
            const response = this.responseOf(hit, light.directionFrom(hit.point), base);
            return sum.plus(response.filteredBy(light.colorAt(hit.point)));
        }, base.times(0.08));
    }

    /** @param {Hit} hit @param {Vector} direction @param {Color} base */
    responseOf(hit, direction, base) { return base.times(hit.normal().dot(direction)); }
}

class Glossy extends Matte {
    /** @param {Hit} hit @param {Vector} direction @param {Color} base */
    responseOf(hit, direction, base) {
        let alignment = Math.max(hit.reflection().direction.dot(direction), 0);
        for (let i = 0; i < 4; i++) alignment = squared(alignment);
        return super.responseOf(hit, direction, base).plus(Color.gray(alignment));
    }
}

class Mirror extends Glossy {
    reflectance() { return 0.7; }

    /** @param {Hit} hit @param {Scene} scene @param {number} depth */
    colorOf(hit, scene, depth) {
        return super.colorOf(hit, scene, depth)
            .mixedWith(scene.colorAlong(hit.reflection(), depth + 1), this.reflectance());
    }
}

class Glass extends Mirror {
    reflectance() { return 0.9; }

    /** @param {Hit} hit @param {Scene} scene @param {number} depth */
    colorOf(hit, scene, depth) {
        const surface = super.colorOf(hit, scene, depth), ray = this.refractionOf(hit);
        return ray ? surface.mixedWith(scene.colorAlong(ray, depth + 1), 0.8) : surface;
    }

    /** Gives null if all of the light is reflected. @param {Hit} hit */
    refractionOf(hit) {
        const ratio = hit.isEntering() ? 1 / 1.5 : 1.5;
        const cosine = -hit.normal().dot(hit.direction);
        const rest = 1 - squared(ratio) * (1 - squared(cosine));
        if (rest < 0) return null;
        const bend = hit.normal().times(ratio * cosine - Math.sqrt(rest));
        return new Ray(hit.point, hit.direction.times(ratio).plus(bend));
    }
}

/** @typedef {(hit: Hit) => boolean} HitTest */
/** @typedef {(distance: number) => boolean} DistanceTest */

class Shape {
    /** Stops at a hit that passes. @type {(ray: Ray, test: HitTest) => boolean} */
    someHit() { throw new Error('abstract'); }
    /** @param {Ray} ray @param {number} distance */
    blocks(ray, distance) { return this.someHit(ray, (hit) => hit.distance < distance); }

    /** @param {Ray} ray @returns {Hit | null} */
    nearestHit(ray) {
        /** @type {Hit | null} */
        let nearest = null;
        this.someHit(ray, (hit) => {
            if (!nearest || hit.distance < nearest.distance) nearest = hit;
            return false;
        });
        return nearest;
    }
}

/** A crossing very near a ray's origin is the surface that the ray is leaving. */
class Solid extends Shape {
    /** @param {Vector} center @param {number} size @param {Material} material */
    constructor(center, size, material) {
        super();
        this.center = center;
        this.size = size;
        this.material = material;
    }

    /** @type {(point: Vector) => Vector} */
    normalAt() { throw new Error('abstract'); }
    /** @type {(ray: Ray, test: DistanceTest) => boolean} */
    someCrossing() { throw new Error('abstract'); }

    /** @param {Ray} ray @param {HitTest} test */
    someHit(ray, test) {
        return this.someCrossing(ray, (distance) =>
            distance > 0.0001 && test(new Hit(this, ray, distance)));
    }
}

class Floor extends Solid {
    normalAt() { return Vector.up(); }

    /** @param {Ray} ray @param {DistanceTest} test */
    someCrossing(ray, test) {
        return ray.direction.y !== 0 && test((this.center.y - ray.origin.y) / ray.direction.y);
    }
}

class Disc extends Floor {
    /** @param {Ray} ray @param {DistanceTest} test */
    someCrossing(ray, test) {
        return super.someCrossing(ray, (distance) =>
            ray.pointAt(distance).minus(this.center).length() < this.size && test(distance));
    }
}

/** The points whose offset from the centre, once it is projected, has the length of the size. */
class Quadric extends Solid {
    /** @type {(vector: Vector) => Vector} */
    project() { throw new Error('abstract'); }
    /** @param {Vector} point */
    normalAt(point) { return this.project(this.project(point.minus(this.center))).normalized(); }

    /** @param {Ray} ray @param {DistanceTest} test */
    someCrossing(ray, test) {
        const offset = this.project(ray.origin.minus(this.center));
        const heading = this.project(ray.direction);
        const a = heading.dot(heading), b = offset.dot(heading);
        const discriminant = squared(b) - a * (offset.dot(offset) - squared(this.size));
        if (discriminant <= 0) return false;
        return test((-b - Math.sqrt(discriminant)) / a) || test((-b + Math.sqrt(discriminant)) / a);
    }
}

class Sphere extends Quadric {
    /** @param {Vector} vector */
    project(vector) { return vector; }
}

class Egg extends Quadric {
    /** @param {Vector} vector */
    project(vector) { return new Vector(vector.x * 1.4, vector.y, vector.z * 1.4); }
}

class Column extends Quadric {
    /** @param {Vector} vector */
    project(vector) { return vector.level().times(2); }

    /** @param {Ray} ray @param {DistanceTest} test */
    someCrossing(ray, test) {
        return super.someCrossing(ray, (distance) =>
            Math.abs(ray.pointAt(distance).y - this.center.y) < this.size && test(distance));
    }
}

class Group extends Shape {
    /** @type {Shape[]} */ members = [];
    /** @param {Shape} shape */
    add(shape) { this.members.push(shape); }
    /** @param {Ray} ray @param {HitTest} test */
    someHit(ray, test) { return this.members.some((each) => each.someHit(ray, test)); }
}

/** A group inside a sphere, which most rays miss. */
class Cluster extends Group {
    /** @param {Vector} center @param {number} radius */
    constructor(center, radius) { super(); this.center = center; this.radius = radius; }
    /** @param {Ray} ray @param {HitTest} test */
    someHit(ray, test) { return this.isNear(ray) && super.someHit(ray, test); }

    /** @param {Ray} ray */
    isNear(ray) {
        const offset = this.center.minus(ray.origin);
        const along = Math.max(offset.dot(ray.direction), 0);
        return offset.dot(offset) - squared(along) < squared(this.radius);
    }
}

class Light {
    /** @param {Color} color */
    constructor(color) { this.color = color; }
    /** @type {(point: Vector) => Color} */
    colorAt() { return this.color; }
    /** @type {(point: Vector) => number} */
    distanceTo() { return Infinity; }
    /** @type {(point: Vector) => Vector} */
    directionFrom() { throw new Error('abstract'); }

    /** @param {Hit} hit @param {Shape} shape */
    reaches(hit, shape) {
        const direction = this.directionFrom(hit.point);
        return direction.dot(hit.normal()) > 0
            && !shape.blocks(new Ray(hit.point, direction), this.distanceTo(hit.point));
    }
}

class Sun extends Light {
    /** @param {Vector} direction @param {Color} color */
    constructor(direction, color) { super(color); this.direction = direction.normalized(); }
    directionFrom() { return this.direction; }
}

class Lamp extends Light {
    /** @param {Vector} position @param {Color} color */
    constructor(position, color) { super(color); this.position = position; }
    /** @param {Vector} point */
    directionFrom(point) { return this.position.minus(point).normalized(); }
    /** @param {Vector} point */
    distanceTo(point) { return this.position.minus(point).length(); }
    /** @param {Vector} point */
    colorAt(point) { return this.color.times(40 / (20 + squared(this.distanceTo(point)))); }
}

/** Shines straight down. */
class Spotlight extends Lamp {
    /** @param {Vector} point */
    colorAt(point) { return super.colorAt(point).times(squared(this.directionFrom(point).y)); }
    /** @param {Hit} hit @param {Shape} past */
    reaches(hit, past) { return this.directionFrom(hit.point).y > 0.8 && super.reaches(hit, past); }
}

class Scene {
    shapes = new Group();
    /** @type {Light[]} */ lights = [];
    /** @param {Hit} hit */
    lightsOn(hit) { return this.lights.filter((each) => each.reaches(hit, this.shapes)); }

    /** @param {Ray} ray */
    skyAlong(ray) {
        return Color.gray(0.8).mixedWith(new Color(0.2, 0.4, 0.9), Math.abs(ray.direction.y));
    }

    /** @param {Ray} ray @param {number} depth @returns {Color} */
    colorAlong(ray, depth) {
        if (depth > 3) return this.skyAlong(ray);
        return this.shapes.nearestHit(ray)?.colorIn(this, depth) ?? this.skyAlong(ray);
    }
}

class Camera {
    /** @param {Vector} eye @param {Vector} target */
    constructor(eye, target) {
        this.eye = eye;
        this.forward = target.minus(eye).normalized();
        this.right = Vector.up().cross(this.forward).normalized();
        this.up = this.forward.cross(this.right);
    }

    /** @param {number} x @param {number} y */
    rayAt(x, y) {
        const direction = this.forward.plus(this.right.times(x)).plus(this.up.times(y));
        return new Ray(this.eye, direction.normalized());
    }

    /** Gives rows of colours. @param {Scene} scene @param {number} width @param {number} height */
    render(scene, width, height) {
        return Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, x) => {
            const ray = this.rayAt((x + 1 - width / 2) / width, (height / 2 - row - 1) / width);
            return scene.colorAlong(ray, 0);
        }));
    }
}

const anyColor = () => new Color(between(0.1, 1), between(0.1, 1), between(0.1, 1));
const anyPlain = () => new Plain(anyColor());
const anyOffset = () => new Vector(between(-1, 1), between(-0.4, 0.8), between(-1, 1));
const MATERIALS = [Material, Matte, Matte, Glossy, Glossy, Mirror, Glass];

/** @returns {Texture} */
function anyTexture() {
    if (roll(2) === 1) return anyPlain();
    return new (pick([Tiles, Stripes, Rings]))(anyPlain(), anyTexture());
}

/** @param {Vector} center */
function clusterAt(center) {
    const cluster = new Cluster(center, 2.5);
    for (let i = 0; i < 5; i++) {
        const Kind = pick([Sphere, Sphere, Egg, Column, Disc]);
        const position = center.plus(anyOffset()), size = between(0.3, 0.7);
        cluster.add(new Kind(position, size, new (pick(MATERIALS))(anyTexture())));
    }
    return cluster;
}

function courtyard() {
    const scene = new Scene();
    const paving = new Glossy(new Tiles(anyPlain(), anyPlain()));
    scene.shapes.add(new Floor(new Vector(0, 0, 0), 0, paving));
    for (const x of [-4, 0, 4]) {
        for (const z of [-2.5, 2.5]) scene.shapes.add(clusterAt(new Vector(x, 1, z)));
    }
    scene.lights.push(
        new Sun(new Vector(-1, 2, -1), anyColor()),
        new Lamp(new Vector(5, 4, -3), anyColor()),
        new Spotlight(Vector.up().times(6), anyColor()));
    return scene;
}

let total = 0;
for (const x of [-6, -2, 2, 6]) {
    const camera = new Camera(new Vector(x, 4, -9), Vector.up());
    for (const row of camera.render(courtyard(), 112, 84)) {
        for (const color of row) total = (total * 31 + color.packed()) % 1000000007;
    }
}
if (total !== 760256702) throw new Error('wrong result');
