// Chess: two players with different tastes search a few moves ahead, from random openings.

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

/** @typedef {{x: number, y: number}} Offset */
/** @typedef {(move: Move) => void} MoveVisitor */
/** @typedef {(lastMove: Move | undefined, visit: MoveVisitor) => void} MoveGenerator */

/** @param {number[][]} pairs @returns {Offset[]} */
const offsets = (pairs) => pairs.map(([x, y]) => ({ x, y }));
const STRAIGHTS = offsets([[0, 1], [1, 0], [0, -1], [-1, 0]]);
const DIAGONALS = offsets([[1, 1], [1, -1], [-1, -1], [-1, 1]]);
const COMPASS = [...STRAIGHTS, ...DIAGONALS];
const JUMPS = offsets([[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]]);

/** Files and ranks count from zero. */
class Square {
    /** @param {Board} board @param {number} index */
    constructor(board, index) {
        this.board = board;
        this.file = index % 8;
        this.rank = Math.floor(index / 8);
        /** @type {Piece | null} */
        this.piece = null;
    }
    index() { return this.rank * 8 + this.file; }
    isEmpty() { return this.piece === null; }
    /** A step that may leave the board. @param {number} x @param {number} y */
    step(x, y) { return this.board.find(this.file + x, this.rank + y); }
    /** A step that stays on it. @param {number} x @param {number} y */
    beside(x, y) { return this.board.at(this.file + x, this.rank + y); }
    centrality() { return Math.min(this.file, 7 - this.file) + Math.min(this.rank, 7 - this.rank); }
    /** @param {Square} target */
    sees(target) {
        const x = Math.sign(target.file - this.file);
        const y = Math.sign(target.rank - this.rank);
        let next = this.beside(x, y);
        while (next !== target && next.isEmpty()) next = next.beside(x, y);
        return next === target;
    }
}

class Move {
    /** @param {Piece} piece @param {Square} to */
    constructor(piece, to) {
        this.piece = piece;
        this.from = piece.square;
        this.to = to;
    }
    gain() { return 0; }
    /** @returns {Square | null} */
    passedSquare() { return null; }
    priority() { return (this.gain() * 64 + this.from.index()) * 64 + this.to.index(); }
    make() { this.piece.lift().placeOn(this.to).moveCount++; }
    unmake() { this.piece.lift().placeOn(this.from).moveCount--; }
}

class DoubleStep extends Move {
    passedSquare() { return this.from.step(0, this.piece.side.forward); }
}

class Capture extends Move {
    /** @param {Piece} piece @param {Square} to @param {Piece} victim */
    constructor(piece, to, victim) {
        super(piece, to);
        this.victim = victim;
        this.scene = victim.square;
    }
    gain() { return this.victim.worth() - Math.floor(this.piece.worth() / 20); }
    make() { this.victim.lift(); super.make(); }
    unmake() { super.unmake(); this.victim.placeOn(this.scene); }
}

class CompoundMove extends Move {
    /** @param {Piece} piece @param {Square} to @param {Move} part */
    constructor(piece, to, part) {
        super(piece, to);
        this.part = part;
    }
}

class Castling extends CompoundMove {
    make() { super.make(); this.part.make(); }
    unmake() { this.part.unmake(); super.unmake(); }
}

class Promotion extends CompoundMove {
    /** @param {Move} part @param {Piece} heir */
    constructor(part, heir) {
        super(part.piece, part.to, part);
        this.heir = heir;
    }
    gain() { return this.part.gain() + this.heir.worth(); }
    make() {
        this.part.make();
        this.piece.lift();
        this.piece.side.pieces.push(this.heir.placeOn(this.to));
    }
    unmake() {
        this.piece.side.pieces.pop()?.lift();
        this.piece.placeOn(this.to);
        this.part.unmake();
    }
}

class Piece {
    /** @param {Side} side @param {Square} square */
    constructor(side, square) {
        this.side = side;
        this.square = square;
        this.isInPlay = false;
        this.moveCount = 0;
    }
    /** @type {() => number} */
    worth() { throw new Error('abstract'); }
    /** @type {(files: number, ranks: number) => boolean} */
    reaches() { throw new Error('abstract'); }
    /** @type {MoveGenerator} */
    eachMove() { throw new Error('abstract'); }
    isPawn() { return false; }
    hasMoved() { return this.moveCount > 0; }
    placement() { return 3 * this.square.centrality(); }
    /** @param {Square} target */
    attacks(target) {
        const { file, rank } = this.square;
        return this.reaches(Math.abs(target.file - file), Math.abs(target.rank - rank));
    }
    /** @param {Square} square */
    placeOn(square) {
        this.square = square;
        this.isInPlay = true;
        square.piece = this;
        return this;
    }
    lift() {
        this.square.piece = null;
        this.isInPlay = false;
        return this;
    }
    /** @param {Square} target @param {MoveVisitor} visit */
    tryTarget(target, visit) {
        if (target.piece === null) visit(new Move(this, target));
        else if (target.piece.side !== this.side) visit(new Capture(this, target, target.piece));
    }
}

class Stepper extends Piece {
    /** @type {() => Offset[]} */
    offsets() { throw new Error('abstract'); }
    /** @type {MoveGenerator} */
    eachMove(lastMove, visit) {
        for (const { x, y } of this.offsets()) {
            const target = this.square.step(x, y);
            if (target) this.tryTarget(target, visit);
        }
    }
}

class Knight extends Stepper {
    worth() { return 320; }
    offsets() { return JUMPS; }
    /** @param {number} files @param {number} ranks */
    reaches(files, ranks) { return files * ranks === 2; }
    placement() { return 2 * super.placement(); }
}

class King extends Stepper {
    worth() { return 1000; }
    offsets() { return COMPASS; }
    /** @param {number} files @param {number} ranks */
    reaches(files, ranks) { return Math.max(files, ranks) === 1; }
    placement() { return -super.placement(); }
    /** @type {MoveGenerator} */
    eachMove(lastMove, visit) {
        super.eachMove(lastMove, visit);
        if (this.hasMoved()) return;
        this.castle(this.square.beside(3, 0).piece, 1, visit);
        this.castle(this.square.beside(-4, 0).piece, -1, visit);
    }
    /** @param {Piece | null} rook @param {number} way @param {MoveVisitor} visit */
    castle(rook, way, visit) {
        if (!rook || rook.hasMoved() || !this.square.sees(rook.square)) return;
        const crossed = this.square.beside(way, 0);
        if (this.side.isInCheck() || this.side.opponent.attacks(crossed)) return;
        visit(new Castling(this, crossed.beside(way, 0), new Move(rook, crossed)));
    }
}

class Slider extends Piece {
    /** @type {() => Offset[]} */
    directions() { throw new Error('abstract'); }
    /** @param {Square} target */
    attacks(target) { return super.attacks(target) && this.square.sees(target); }
    /** @type {MoveGenerator} */
    eachMove(lastMove, visit) {
        for (const direction of this.directions()) this.slide(direction, visit);
    }
    /** @param {Offset} direction @param {MoveVisitor} visit */
    slide({ x, y }, visit) {
        for (let target = this.square.step(x, y); target; target = target.step(x, y)) {
            this.tryTarget(target, visit);
            if (!target.isEmpty()) return;
        }
    }
}

class Bishop extends Slider {
    worth() { return 330; }
    directions() { return DIAGONALS; }
    /** @param {number} files @param {number} ranks */
    reaches(files, ranks) { return files === ranks; }
}

class Rook extends Slider {
    worth() { return 500; }
    directions() { return STRAIGHTS; }
    /** @param {number} files @param {number} ranks */
    reaches(files, ranks) { return files === 0 || ranks === 0; }
}

class Queen extends Slider {
    worth() { return 900; }
    directions() { return COMPASS; }
    /** @param {number} files @param {number} ranks */
    reaches(files, ranks) { return files === ranks || files * ranks === 0; }
    placement() { return this.square.centrality(); }
}

class Pawn extends Piece {
    worth() { return 100; }
    isPawn() { return true; }
    progress() { return Math.abs(this.square.rank - this.side.homeRank); }
    placement() { return super.placement() + this.progress() * this.progress(); }
    /** @param {Square} target */
    attacks(target) {
        const { file, rank } = this.square;
        return target.rank - rank === this.side.forward && Math.abs(target.file - file) === 1;
    }
    /** @type {MoveGenerator} */
    eachMove(lastMove, visit) {
        this.eachAdvance(visit);
        for (let way = -1; way <= 1; way += 2) {
            const target = this.square.step(way, this.side.forward);
            const victim = target && this.victimOn(target, lastMove);
            if (victim) this.offer(new Capture(this, target, victim), visit);
        }
    }
    /** @param {MoveVisitor} visit */
    eachAdvance(visit) {
        const ahead = this.square.beside(0, this.side.forward);
        if (!ahead.isEmpty()) return;
        this.offer(new Move(this, ahead), visit);
        if (this.progress() !== 1) return;
        const beyond = ahead.beside(0, this.side.forward);
        if (beyond.isEmpty()) visit(new DoubleStep(this, beyond));
    }
    /** @param {Square} target @param {Move | undefined} lastMove */
    victimOn(target, lastMove) {
        if (lastMove?.passedSquare() === target) return lastMove.piece;
        return target.piece?.side === this.side ? null : target.piece;
    }
    /** @param {Move} move @param {MoveVisitor} visit */
    offer(move, visit) {
        if (this.progress() < 6) return visit(move);
        for (const Kind of [Queen, Rook, Bishop, Knight]) {
            visit(new Promotion(move, new Kind(this.side, move.to)));
        }
    }
}

class Side {
    /** @param {Board} board @param {number} homeRank @param {Side} [opponent] */
    constructor(board, homeRank, opponent) {
        this.homeRank = homeRank;
        this.forward = homeRank === 0 ? 1 : -1;
        /** @type {Side} */
        this.opponent = opponent ?? new Side(board, 7 - homeRank, this);
        const officers = [Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook];
        /** @type {Piece[]} */
        this.pieces = officers.flatMap((Kind, i) => [
            new Kind(this, board.at(i, homeRank)),
            new Pawn(this, board.at(i, homeRank + this.forward)),
        ]);
        for (const piece of this.pieces) piece.placeOn(piece.square);
        this.king = /** @type {Piece} */ (board.at(4, homeRank).piece);
    }
    isInCheck() { return this.opponent.attacks(this.king.square); }
    /** @param {Square} square */
    attacks(square) { return this.pieces.some((piece) => piece.isInPlay && piece.attacks(square)); }
    /** @param {(piece: Piece) => void} visit */
    eachPiece(visit) { for (const piece of this.pieces) if (piece.isInPlay) visit(piece); }
}

class Board {
    constructor() {
        /** @type {Square[]} */
        this.squares = Array.from({ length: 64 }, (_, index) => new Square(this, index));
        /** @type {Move[]} */
        this.history = [];
        this.mover = new Side(this, 0);
    }
    /** @param {number} file @param {number} rank */
    at(file, rank) { return this.squares[rank * 8 + file]; }
    /** @param {number} file @param {number} rank */
    find(file, rank) {
        return file >= 0 && file <= 7 && rank >= 0 && rank <= 7 ? this.at(file, rank) : null;
    }
    /** @param {Move} move */
    play(move) {
        move.make();
        this.history.push(move);
        this.mover = this.mover.opponent;
    }
    takeBack() {
        this.history.pop()?.unmake();
        this.mover = this.mover.opponent;
    }
    candidates() {
        /** @type {Move[]} */
        const moves = [];
        const lastMove = this.history.at(-1);
        this.mover.eachPiece((piece) => piece.eachMove(lastMove, (move) => moves.push(move)));
        return moves;
    }
    /**
     * Returns the function's result in the position after the move, or null.
     * @template T @param {Move} move @param {() => T} action
     */
    ifLegal(move, action) {
        this.play(move);
        const result = this.mover.opponent.isInCheck() ? null : action();
        this.takeBack();
        return result;
    }
    legalMoves() { return this.candidates().filter((move) => this.ifLegal(move, () => true)); }
}

class Player {
    /** @param {Board} board */
    constructor(board) {
        this.board = board;
        this.visited = 0;
    }
    evaluate() { return this.rate(this.board.mover) - this.rate(this.board.mover.opponent); }
    /** @param {Move[]} moves */
    ordered(moves) { return moves.sort((a, b) => b.priority() - a.priority()); }
    /** @param {Side} side */
    rate(side) {
        let total = 0;
        side.eachPiece((piece) => { total += piece.worth() + piece.placement(); });
        return total;
    }
    /** @param {Move} move @param {number} depth @param {number} floor @param {number} ceiling */
    score(move, depth, floor, ceiling) {
        return this.board.ifLegal(move, () => -this.search(depth - 1, -ceiling, -floor));
    }
    /**
     * Past its depth it follows only captures and promotions, and not for long.
     * @param {number} depth @param {number} floor @param {number} ceiling @returns {number}
     */
    search(depth, floor, ceiling) {
        this.visited++;
        let best = depth > 0 ? null : this.evaluate();
        if (best !== null && (best >= ceiling || depth <= -2)) return best;
        let moves = this.board.candidates();
        if (depth <= 0) moves = moves.filter((move) => move.gain() > 0);
        for (const move of this.ordered(moves)) {
            const score = this.score(move, depth, Math.max(floor, best ?? floor), ceiling);
            if (score === null) continue;
            if (score >= ceiling) return score;
            best = Math.max(score, best ?? score);
        }
        return best ?? (this.board.mover.isInCheck() ? -50000 - depth : 0);
    }
    choose() {
        let best = -99999;
        let choice = null;
        for (const move of this.ordered(this.board.legalMoves())) {
            const score = this.score(move, 2, best, 99999);
            if (score !== null && score > best) [best, choice] = [score, move];
        }
        return choice;
    }
}

/** Dislikes pawns that share a file. */
class CarefulPlayer extends Player {
    /** @param {Side} side */
    rate(side) {
        /** @type {Set<number>} */
        const files = new Set();
        let pawns = 0;
        side.eachPiece((piece) => {
            if (!piece.isPawn()) return;
            files.add(piece.square.file);
            pawns++;
        });
        return super.rate(side) - 15 * (pawns - files.size);
    }
}

const dice = new Dice(1851);
let checksum = 0;
for (let game = 0; game < 2; game++) {
    const board = new Board();
    const players = [new Player(board), new CarefulPlayer(board)];
    for (let turn = 0; turn < 6; turn++) board.play(dice.pick(board.legalMoves()));
    for (let turn = 0; turn < 70; turn++) {
        const move = players[turn % 2].choose();
        if (!move) break;
        board.play(move);
        checksum = (checksum * 31 + move.priority()) % 1000003;
    }
    for (const player of players) checksum = (checksum * 31 + player.visited) % 1000003;
}
if (checksum !== 890498) throw new Error('wrong result');
