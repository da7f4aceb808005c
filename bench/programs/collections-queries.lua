-- Loops with early returns: a lending library answers questions about its shelves.

local seed = 42

local function roll(sides)
    seed = seed * 16807 % 2147483647
    return seed % sides + 1
end

local function class()
    local methods = {}
    methods.__index = methods
    return methods
end

local Book = class()

function Book.new(number, author, pages)
    return setmetatable({number = number, author = author, pages = pages, onLoan = false}, Book)
end

function Book:isAvailable() return not self.onLoan end
function Book:lendOrReturn() self.onLoan = not self.onLoan end

local Shelf = class()

function Shelf.new() return setmetatable({books = {}}, Shelf) end
function Shelf:add(book) table.insert(self.books, book) end

function Shelf:holds(number)
    for _, book in ipairs(self.books) do
        if book.number == number then return true end
    end
    return false
end

function Shelf:bookNumbered(number)
    for _, book in ipairs(self.books) do
        if book.number == number then return book end
    end
    error("no such book")
end

function Shelf:pagesUpTo(limit)
    local sum = 0
    for _, book in ipairs(self.books) do
        if sum + book.pages > limit then return sum end
        sum = sum + book.pages
    end
    return sum
end

local Library = class()

function Library.new() return setmetatable({shelves = {}}, Library) end

function Library:addShelf()
    local shelf = Shelf.new()
    table.insert(self.shelves, shelf)
    return shelf
end

function Library:lendOrReturn(number)
    for _, shelf in ipairs(self.shelves) do
        if shelf:holds(number) then return shelf:bookNumbered(number):lendOrReturn() end
    end
end

function Library:availableBy(author)
    for _, shelf in ipairs(self.shelves) do
        for _, book in ipairs(shelf.books) do
            if book.author == author and book:isAvailable() then return book end
        end
    end
end

function Library:pagesUpTo(limit)
    local sum = 0
    for _, shelf in ipairs(self.shelves) do sum = sum + shelf:pagesUpTo(limit) end
    return sum
end

local library = Library.new()
for row = 0, 7 do
    local shelf = library:addShelf()
    for n = 1, 12 do shelf:add(Book.new(row * 12 + n, roll(30), roll(500))) end
end

local total = 0
for _ = 1, 80000 do
    library:lendOrReturn(roll(110))
    local book = library:availableBy(roll(30))
    if book then total = total + book.number end
    total = total + library:pagesUpTo(roll(3000))
end
assert(total == 843052013)
