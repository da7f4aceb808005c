// A type checker for a small functional language: infers types by unification, with polymorphic
// definitions. It checks random programs, some with mistakes, before and after simplifying them.
'use strict';

let seed = 42;

/** @param {number} sides */
function roll(sides) {
    seed = seed * 16807 % 2147483647;
    return seed % sides + 1;
}

/** @template T @param {T[]} choices */
const pick = (choices) => choices[roll(choices.length) - 1];

class TypeMismatch extends Error {}

/** @typedef {TypeVariable | ConstructedType} AnyType */
/** @typedef {Map<TypeVariable, AnyType>} Replacements */
/** @typedef {Map<TypeVariable, number>} Names */

class Type {
    /** @this {AnyType} @param {AnyType} other */
    unify(other) { this.resolved().unifyResolved(other.resolved()); }
    /** @this {AnyType} */
    description() { return this.describe(new Map()); }
    /** @this {AnyType} @param {AnyType} result @returns {AnyType} */
    to(result) { return new FunctionType([this, result]); }
    /** @this {AnyType} @returns {AnyType} */
    list() { return new ListType([this]); }
}

/** Its level is the number of definitions around the outermost place that mentions it. */
class TypeVariable extends Type {
    /** @type {?AnyType} */ binding = null;
    /** @param {number} level */
    constructor(level) { super(); this.level = level; }
    /** @returns {AnyType} */
    resolved() { return this.binding ? this.binding = this.binding.resolved() : this; }
    /** @param {ConstructedType} type */
    unifyWithConstructed(type) { this.unifyResolved(type); }

    /** @param {AnyType} type */
    unifyResolved(type) {
        if (type === this) return;
        type.eachVariable((each) => {
            if (each === this) throw new TypeMismatch('a type would contain itself');
            each.level = Math.min(each.level, this.level);
        });
        this.binding = type;
    }

    /** @param {(variable: TypeVariable) => void} action */
    eachVariable(action) {
        if (this.binding) this.binding.eachVariable(action);
        else action(this);
    }

    /** @param {Replacements} replacements @returns {AnyType} */
    substituting(replacements) {
        return this.binding?.substituting(replacements) ?? replacements.get(this) ?? this;
    }

    /** @param {Names} names @returns {string} */
    describe(names) {
        if (this.binding) return this.binding.describe(names);
        if (!names.has(this)) names.set(this, names.size + 1);
        return `t${names.get(this)}`;
    }
}

class ConstructedType extends Type {
    /** @param {AnyType[]} parts */
    constructor(parts = []) { super(); this.parts = parts; }
    /** @returns {string} */
    name() { throw new Error('abstract'); }
    resolved() { return this; }
    /** @param {AnyType} type */
    unifyResolved(type) { type.unifyWithConstructed(this); }
    /** @param {(variable: TypeVariable) => void} action */
    eachVariable(action) { for (const each of this.parts) each.eachVariable(action); }
    /** @type {(replacements: Replacements) => AnyType} */
    substituting() { return this; }
    /** @type {(names: Names) => string} */
    describe() { return this.name(); }

    /** @param {ConstructedType} type */
    unifyWithConstructed(type) {
        if (this.constructor !== type.constructor) {
            throw new TypeMismatch(`${type.description()} is not ${this.description()}`);
        }
        type.parts.forEach((theirs, index) => theirs.unify(this.parts[index]));
    }
}

class NumberType extends ConstructedType { name() { return 'number'; } }
class TruthType extends ConstructedType { name() { return 'truth'; } }

class CompoundType extends ConstructedType {
    /** @param {Replacements} replacements */
    substituting(replacements) {
        const Kind = /** @type {typeof CompoundType} */ (this.constructor);
        return new Kind(this.parts.map((each) => each.substituting(replacements)));
    }

    /** @param {Names} names */
    describe(names) { return `${this.name()}(${this.parts.map((p) => p.describe(names)).join()})`; }
}

class ListType extends CompoundType { name() { return 'list'; } }
class PairType extends CompoundType { name() { return 'pair'; } }
class FunctionType extends CompoundType { name() { return 'function'; } }

/** A type in which some variables stand for any type, afresh at each use. */
class Scheme {
    /** @type {Set<TypeVariable>} */ generic = new Set();
    /** @param {AnyType} type */
    constructor(type) { this.type = type; }

    /** @param {number} level */
    generalizeAbove(level) {
        this.type.eachVariable((each) => { if (each.level > level) this.generic.add(each); });
        return this;
    }

    /** @param {number} level */
    instanceAt(level) {
        if (this.generic.size === 0) return this.type;
        /** @type {Replacements} */ const replacements = new Map();
        for (const each of this.generic) replacements.set(each, new TypeVariable(level));
        return this.type.substituting(replacements);
    }
}

class Scope {
    /** @type {Map<string, Scheme>} */ schemes = new Map();
    /** @param {?Scope} parent */
    constructor(parent) { this.parent = parent; }
    /** @param {string} name @param {Scheme} scheme */
    define(name, scheme) { this.schemes.set(name, scheme); return this; }

    /** @param {string} name @returns {Scheme} */
    at(name) {
        const scheme = this.schemes.get(name) ?? this.parent?.at(name);
        if (!scheme) throw new Error(`${name} is not defined`);
        return scheme;
    }
}

/** @typedef {<T>(visitor: Visitor<T>) => T} Accept */

class Node {
    /** @param {Node[]} children */
    constructor(children = []) { this.children = children; }
    /** @type {Accept} */ accept() { throw new Error('abstract'); }
    /** @type {(nodes: Node[]) => Node} */ withChildren() { return this; }
}

/** @template V */
class Literal extends Node {
    /** @param {V} value */
    constructor(value) { super(); this.value = value; }
}

/** @extends {Literal<number>} */
class NumberLiteral extends Literal {
    /** @type {Accept} */ accept(visitor) { return visitor.visitNumber(this); }
}

/** @extends {Literal<boolean>} */
class TruthLiteral extends Literal {
    /** @type {Accept} */ accept(visitor) { return visitor.visitTruth(this); }
}

class Name extends Node {
    /** @param {string} name */
    constructor(name) { super(); this.name = name; }
    /** @type {Accept} */ accept(visitor) { return visitor.visitName(this); }
}

class Composite extends Node {
    /** @param {Node[]} nodes @returns {Node} */
    withChildren(nodes) { return new /** @type {typeof Composite} */ (this.constructor)(nodes); }
}

class Call extends Composite {
    /** @type {Accept} */ accept(visitor) { return visitor.visitCall(this); }
}

class Choice extends Composite {
    /** @type {Accept} */ accept(visitor) { return visitor.visitChoice(this); }
}

class Pair extends Composite {
    /** @type {Accept} */ accept(visitor) { return visitor.visitPair(this); }
}

class ListOf extends Composite {
    /** @type {Accept} */ accept(visitor) { return visitor.visitList(this); }
}

/** Its last child is a body, in which the name is known. */
class Binder extends Composite {
    /** @param {Node[]} children @param {string} name */
    constructor(children, name) { super(children); this.name = name; }
    get body() { return this.children[this.children.length - 1]; }

    /** @param {Node[]} nodes @returns {Node} */
    withChildren(nodes) {
        return new /** @type {typeof Binder} */ (this.constructor)(nodes, this.name);
    }
}

class Lambda extends Binder {
    /** @type {Accept} */ accept(visitor) { return visitor.visitLambda(this); }
}

class Definition extends Binder {
    /** @type {Accept} */ accept(visitor) { return visitor.visitDefinition(this); }
}

/** @template T */
class Visitor {
    /** @type {(node: Node) => T} */ visitNode() { throw new Error('abstract'); }
    /** @param {Node} node @returns {T} */ visit(node) { return node.accept(this); }
    /** @param {Node} node */
    visitChildren(node) { return node.children.map((each) => this.visit(each)); }
    /** @param {NumberLiteral} node */ visitNumber(node) { return this.visitNode(node); }
    /** @param {TruthLiteral} node */ visitTruth(node) { return this.visitNode(node); }
    /** @param {Name} node */ visitName(node) { return this.visitNode(node); }
    /** @param {Call} node */ visitCall(node) { return this.visitNode(node); }
    /** @param {Choice} node */ visitChoice(node) { return this.visitNode(node); }
    /** @param {Pair} node */ visitPair(node) { return this.visitNode(node); }
    /** @param {ListOf} node */ visitList(node) { return this.visitNode(node); }
    /** @param {Lambda} node */ visitLambda(node) { return this.visitNode(node); }
    /** @param {Definition} node */ visitDefinition(node) { return this.visitNode(node); }
}

/** @extends {Visitor<number>} */
class Weigher extends Visitor {
    /** @param {Node} node */
    visitNode(node) { return node.children.reduce((sum, each) => sum + this.visit(each), 1); }
    /** @param {NumberLiteral} node */ visitNumber(node) { return node.value; }
    /** @param {Name} node */ visitName(node) { return node.name.length; }
}

/** @extends {Visitor<Node>} */
class Rewriter extends Visitor {
    /** @param {Node} node */
    visitNode(node) { return node.withChildren(this.visitChildren(node)); }
}

/** Decides choices on constants, and makes a definition of a lambda that is called at once. */
class Simplifier extends Rewriter {
    /** @param {Choice} node */
    visitChoice(node) {
        const [test, yes, no] = node.children;
        if (!(test instanceof TruthLiteral)) return super.visitChoice(node);
        return this.visit(test.value ? yes : no);
    }

    /** @param {Call} node */
    visitCall(node) {
        const [callee, argument] = node.children;
        if (!(callee instanceof Lambda)) return super.visitCall(node);
        return this.visit(new Definition([argument, callee.body], callee.name));
    }
}

/** @extends {Visitor<AnyType>} */
class Inferrer extends Visitor {
    /** @param {Scope} scope */
    constructor(scope) { super(); this.scope = scope; this.level = 0; }
    fresh() { return new TypeVariable(this.level); }
    visitNumber() { return new NumberType(); }
    visitTruth() { return new TruthType(); }
    /** @param {Name} node */
    visitName(node) { return this.scope.at(node.name).instanceAt(this.level); }
    /** @param {Pair} node */
    visitPair(node) { return new PairType(this.visitChildren(node)); }

    /** @param {Call} node */
    visitCall(node) {
        const [callee, argument] = this.visitChildren(node), result = this.fresh();
        callee.unify(argument.to(result));
        return result;
    }

    /** @param {Choice} node */
    visitChoice(node) {
        const [test, yes, no] = this.visitChildren(node);
        test.unify(new TruthType());
        yes.unify(no);
        return yes;
    }

    /** @param {ListOf} node */
    visitList(node) {
        const element = this.fresh();
        for (const each of node.children) element.unify(this.visit(each));
        return element.list();
    }

    /** @param {Lambda} node */
    visitLambda(node) {
        const parameter = this.fresh();
        return parameter.to(this.visitBody(node, new Scheme(parameter)));
    }

    /** @param {Definition} node */
    visitDefinition(node) {
        this.level++;
        const scheme = new Scheme(this.visit(node.children[0]));
        this.level--;
        return this.visitBody(node, scheme.generalizeAbove(this.level));
    }

    /** @param {Binder} node @param {Scheme} scheme */
    visitBody(node, scheme) {
        const outer = this.scope;
        this.scope = new Scope(outer).define(node.name, scheme);
        const type = this.visit(node.body);
        this.scope = outer;
        return type;
    }
}

/** @typedef {[kind: string, ...parts: Wanted[]]} Wanted */

const BASIC_KINDS = ['number', 'truth'];
const KINDS = ['number', 'number', 'truth', 'list', 'pair', 'function'];

/** @param {number} depth @returns {Wanted} */
function anyType(depth) {
    const kind = pick(depth === 0 ? BASIC_KINDS : KINDS);
    if (kind === 'number' || kind === 'truth') return [kind];
    if (kind === 'list') return [kind, anyType(depth - 1)];
    return [kind, anyType(depth - 1), anyType(depth - 1)];
}

/** Parts that both lack are the same. @param {Wanted} a @param {Wanted} b @returns {boolean} */
const same = (a, b) => a === b || a[0] === b[0] && same(a[1], b[1]) && same(a[2], b[2]);

/** Writes an expression for a wanted type, and now and then slips. */
class Author {
    /** @type {{name: string, type: Wanted}[]} */ variables = [];
    program() { return this.write(anyType(2), 5); }
    /** @param {Wanted[]} types @param {number} depth */
    writeAll(types, depth) { return types.map((type) => this.write(type, depth)); }

    /** @param {string} name @param {Wanted[]} types @param {number} depth */
    call(name, types, depth) {
        return this.writeAll(types, depth).reduce((f, x) => new Call([f, x]), new Name(name));
    }

    /** @param {Wanted} type @param {(name: string) => Node} build */
    withVariable(type, build) {
        const name = `v${this.variables.length}`;
        this.variables.push({ name, type });
        const node = build(name);
        this.variables.pop();
        return node;
    }

    /** @param {Wanted} type @param {number} depth @returns {Node} */
    write(type, depth) {
        if (roll(400) === 1) return this.construct(anyType(1), 0);
        if (depth === 0) return this.leaf(type);
        const choice = roll(8), below = depth - 1;
        if (choice <= 3) return this.construct(type, below);
        if (choice === 4) return new Choice(this.writeAll([['truth'], type, type], below));
        const other = anyType(1);
        if (choice === 5) return new Call(this.writeAll([['function', other, type], other], below));
        if (choice === 6) return this.define(other, type, below);
        if (choice === 7) return this.call('first', [['pair', type, other]], below);
        return this.call('repeat', [['function', type, type], type, ['list', other]], below);
    }

    /** @param {Wanted} type */
    leaf(type) {
        const matches = this.variables.filter((each) => same(each.type, type));
        return matches.length === 0 ? this.construct(type, 0) : new Name(pick(matches).name);
    }

    /** @param {Wanted} other @param {Wanted} type @param {number} depth */
    define(other, type, depth) {
        const value = this.write(other, depth);
        return this.withVariable(other, (n) => new Definition([value, this.write(type, depth)], n));
    }

    /** @param {Wanted} type @param {number} depth @returns {Node} */
    construct([kind, a, b], depth) {
        if (kind === 'number') return this.number(depth);
        if (kind === 'truth') return this.truth(depth);
        if (kind === 'list') return this.listOf(a, depth);
        if (kind === 'pair') return new Pair(this.writeAll([a, b], depth));
        return this.withVariable(a, (name) => new Lambda([this.write(b, depth)], name));
    }

    /** @param {number} depth */
    number(depth) {
        if (depth === 0) return new NumberLiteral(roll(100));
        return this.call('add', [['number'], ['number']], depth);
    }

    /** @param {number} depth */
    truth(depth) {
        if (depth === 0) return new TruthLiteral(roll(2) === 1);
        const type = anyType(1);
        return this.call('equal', [type, type], depth);
    }

    /** @param {Wanted} type @param {number} depth */
    listOf(type, depth) {
        if (depth === 0) return new ListOf(this.writeAll(Array(roll(3) - 1).fill(type), 0));
        const other = anyType(1);
        return this.call('map', [['function', other, type], ['list', other]], depth);
    }
}

const a = new TypeVariable(1), b = new TypeVariable(1), number = new NumberType();
const prelude = new Scope(null);
for (const [name, type] of Object.entries({
    add: number.to(number.to(number)),
    equal: a.to(a.to(new TruthType())),
    first: new PairType([a, b]).to(a),
    map: a.to(b).to(a.list().to(b.list())),
    repeat: a.to(a).to(a.to(b.list().to(a))),
})) prelude.define(name, new Scheme(type).generalizeAbove(0));

/** @param {Node} program */
function verdictOn(program) {
    try {
        return new Inferrer(prelude).visit(program).description();
    } catch (error) {
        if (!(error instanceof TypeMismatch)) throw error;
        return error.message;
    }
}

const author = new Author();
let total = 0;
for (let i = 0; i < 3000; i++) {
    const program = author.program();
    for (const each of [program, new Simplifier().visit(program)]) {
        total += new Weigher().visit(each);
        for (const char of verdictOn(each)) total = (total * 31 + char.charCodeAt(0)) % 1000000007;
    }
}
if (total !== 175541905) throw new Error('wrong result');
