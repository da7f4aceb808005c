// Searches that stop early: a lending library answers questions about its shelves.
'use strict';

class Dice {
    constructor() { this.seed = 42; }

    /** @param {number} sides */
    roll(sides) {
        this.seed = this.seed * 16807 % 2147483647;
        return this.seed % sides + 1;
    }
}

class Book {
    /**
     * @param {number} number
     * @param {number} author
     * @param {number} pages
     */
    constructor(number, author, pages) {
        this.number = number;
        this.author = author;
        this.pages = pages;
        this.onLoan = false;
    }

    isAvailable() { return !this.onLoan; }
    lendOrReturn() { this.onLoan = !this.onLoan; }
}

class Shelf {
    constructor() {
        /** @type {Book[]} */
        this.books = [];
    }

    /** @param {Book} book */
    add(book) { this.books.push(book); }

    /** @param {number} number */
    holds(number) { return this.books.some((book) => book.number === number); }

    /** @param {number} number */
    bookNumbered(number) {
        const found = this.books.find((book) => book.number === number);
        if (!found) throw new Error('no such book');
        return found;
    }

    /** @param {number} limit */
    pagesUpTo(limit) {
        let sum = 0;
        for (const book of this.books) {
            if (sum + book.pages > limit) return sum;
            sum += book.pages;
        }
        return sum;
    }
}

class Library {
    constructor() {
        /** @type {Shelf[]} */
        this.shelves = [];
    }

    addShelf() {
        const shelf = new Shelf();
        this.shelves.push(shelf);
        return shelf;
    }

    /** @param {number} number */
    lendOrReturn(number) {
        this.shelves.find((shelf) => shelf.holds(number))?.bookNumbered(number).lendOrReturn();
    }

    /** @param {number} author */
    availableBy(author) {
        for (const shelf of this.shelves) {
            for (const book of shelf.books) {
                if (book.author === author && book.isAvailable()) return book;
            }
        }
        return null;
    }

    /** @param {number} limit */
    pagesUpTo(limit) { return this.shelves.reduce((sum, each) => sum + each.pagesUpTo(limit), 0); }
}

const dice = new Dice();
const library = new Library();
for (let row = 0; row < 8; row++) {
    const shelf = library.addShelf();
    for (let n = 1; n <= 12; n++) shelf.add(new Book(row * 12 + n, dice.roll(30), dice.roll(500)));
}

let total = 0;
for (let i = 0; i < 80000; i++) {
    library.lendOrReturn(dice.roll(110));
    const book = library.availableBy(dice.roll(30));
    if (book) total += book.number;
    total += library.pagesUpTo(dice.roll(3000));
}
if (total !== 843052013) throw new Error('wrong result');
