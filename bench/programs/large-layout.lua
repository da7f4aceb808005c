-- A typesetter: documents of nested boxes are broken into lines and drawn as text at many widths.

local floor, max = math.floor, math.max

-- A class starts with a copy of its parent's methods, so a parent is finished before its children.
local function class(parent)
    local methods = {}
    for name, method in pairs(parent or {}) do methods[name] = method end
    methods.__index = methods
    function methods.new(...)
        local object = setmetatable({}, methods)
        if methods.init then object:init(...) end
        return object
    end
    return methods
end

-- A seeded generator whose products are exact in a double.
local Dice = class()

function Dice:init(seed) self.state = seed end
function Dice:between(low, high) return low + self:below(high - low + 1) end
function Dice:pick(choices) return choices[self:below(#choices) + 1] end

function Dice:below(limit)
    self.state = self.state * 48271 % 2147483647
    return self.state % limit
end

-- A page of characters, counted from zero. What passes its right edge is lost.
local Canvas = class()

function Canvas:init(width, height)
    self.width, self.rows = width, {}
    for y = 1, height do
        local row = {}
        for x = 1, width do row[x] = " " end
        self.rows[y] = row
    end
end

function Canvas:put(character, x, y)
    if x < self.width then self.rows[y + 1][x + 1] = character end
end

function Canvas:write(text, x, y)
    for i = 1, #text do self:put(text:sub(i, i), x + i - 1, y) end
end

function Canvas:across(length, character, x, y)
    for offset = 0, length - 1 do self:put(character, x + offset, y) end
end

function Canvas:down(length, character, x, y)
    for offset = 0, length - 1 do self:put(character, x, y + offset) end
end

function Canvas:lines()
    local lines = {}
    for y, row in ipairs(self.rows) do
        local last = #row
        while row[last] == " " do last = last - 1 end
        lines[y] = table.concat(row, "", 1, last)
    end
    return lines
end

local Word = class()
function Word:init(letters) self.letters = letters end
function Word:width() return #self.letters end
function Word:text() return self.letters end

local Acronym = class(Word)
function Acronym:text() return self.letters:upper() end

local MarkedWord = class(Word)
function MarkedWord:width() return Word.width(self) + #self:opening() + #self:closing() end
function MarkedWord:text() return self:opening() .. Word.text(self) .. self:closing() end
function MarkedWord:closing() return self:opening() end

local StrongWord = class(MarkedWord)
function StrongWord:opening() return "**" end

local LinkWord = class(MarkedWord)
function LinkWord:opening() return "<" end
function LinkWord:closing() return ">" end

local Line = class()

function Line:init(words)
    local width = #words - 1
    for _, word in ipairs(words) do width = width + word:width() end
    self.words, self.width = words, width
end

function Line:slackIn(measure) return max(measure - self.width, 0) end

local Breaker = class()

function Breaker:breakLines(words, measure)
    local lines, first = {}, 1
    for i, last in ipairs(self:ends(words, measure)) do
        lines[i] = Line.new(table.move(words, first, last, 1, {}))
        first = last + 1
    end
    return lines
end

local GreedyBreaker = class(Breaker)

function GreedyBreaker:ends(words, measure)
    local ends, used = {}, -1
    for index, word in ipairs(words) do
        used = used + 1 + word:width()
        if used > measure and index > 1 then
            ends[#ends + 1] = index - 1
            used = word:width()
        end
    end
    ends[#ends + 1] = #words
    return ends
end

-- Finds the breaks with the least sum of squared slack, working back from the last word.
local BalancedBreaker = class(Breaker)

function BalancedBreaker:ends(words, measure)
    local costs, bestEnds = {}, {}
    for i = 1, #words do costs[i], bestEnds[i] = 0, 0 end
    for first = #words, 1, -1 do
        local used = -1
        for last = first, #words do
            used = used + 1 + words[last]:width()
            if used > measure and last > first then break end
            local slack = measure - used
            local cost = last == #words and 0 or slack * slack + costs[last + 1]
            if last == first or cost < costs[first] then
                costs[first], bestEnds[first] = cost, last
            end
        end
    end
    local ends = {bestEnds[1]}
    while ends[#ends] < #words do ends[#ends + 1] = bestEnds[ends[#ends] + 1] end
    return ends
end

local FlushLeft = class()
function FlushLeft:indent() return 0 end
function FlushLeft:gap() return 1 end
function FlushLeft:forLastLine() return self end

function FlushLeft:draw(line, measure, canvas, x, y)
    local slack = line:slackIn(measure)
    local pen = x + self:indent(slack)
    for index, word in ipairs(line.words) do
        if index > 1 then pen = pen + self:gap(index - 1, #line.words - 1, slack) end
        canvas:write(word:text(), pen, y)
        pen = pen + word:width()
    end
end

local FlushRight = class(FlushLeft)
function FlushRight:indent(slack) return slack end

local Centred = class(FlushLeft)
function Centred:indent(slack) return floor(slack / 2) end

local Justified = class(FlushLeft)
function Justified:gap(index, count, slack) return 1 + floor((slack + count - index) / count) end
function Justified:forLastLine() return FlushLeft.new() end

-- A box is given its width, and works out its height.
local Box = class()

function Box:fit(measure)
    self.width = max(measure, 1)
    self.height = self:arrange()
end

local Paragraph = class(Box)

function Paragraph:init(words, breaker, alignment)
    self.words, self.breaker, self.alignment = words, breaker, alignment
end

function Paragraph:arrange()
    self.lines = self.breaker:breakLines(self.words, self.width)
    return #self.lines
end

function Paragraph:draw(canvas, x, y)
    for index, line in ipairs(self.lines) do
        local alignment = index == #self.lines and self.alignment:forLastLine() or self.alignment
        alignment:draw(line, self.width, canvas, x, y + index - 1)
    end
end

local Heading = class(Paragraph)
function Heading:arrange() return Paragraph.arrange(self) + 1 end

function Heading:draw(canvas, x, y)
    Paragraph.draw(self, canvas, x, y)
    canvas:across(self.width, "=", x, y + self.height - 1)
end

local Group = class(Box)
function Group:init(children) self.children = children end

local Column = class(Group)
function Column:spacing() return 0 end

function Column:arrange()
    local height = self:spacing() * (#self.children - 1)
    for _, child in ipairs(self.children) do
        child:fit(self.width)
        height = height + child.height
    end
    return height
end

function Column:draw(canvas, x, y)
    for _, child in ipairs(self.children) do
        child:draw(canvas, x, y)
        y = y + child.height + self:spacing()
    end
end

local Section = class(Column)
function Section:spacing() return 1 end

local Row = class(Group)
function Row:gutter() return 2 end

function Row:arrange()
    local count, tallest = #self.children, 0
    local share = floor((self.width - self:gutter() * (count - 1)) / count)
    for _, child in ipairs(self.children) do
        child:fit(share)
        tallest = max(tallest, child.height)
    end
    return tallest
end

function Row:draw(canvas, x, y)
    for _, child in ipairs(self.children) do
        child:draw(canvas, x, y)
        x = x + child.width + self:gutter()
    end
end

local TableRow = class(Row)
function TableRow:gutter() return 1 end
function TableRow:arrange() return Row.arrange(self) + 1 end

function TableRow:draw(canvas, x, y)
    Row.draw(self, canvas, x, y)
    canvas:across(self.width, ".", x, y + self.height - 1)
end

local Inset = class(Box)
function Inset:init(content) self.content = content end
function Inset:left() return 2 end
function Inset:right() return 0 end
function Inset:border() return 0 end

function Inset:arrange()
    self.content:fit(self.width - self:left() - self:right())
    return self.content.height + 2 * self:border()
end

function Inset:draw(canvas, x, y)
    self.content:draw(canvas, x + self:left(), y + self:border())
    self:decorate(canvas, x, y)
end

local ListItem = class(Inset)
function ListItem:init(content, number) self.content, self.label = content, number .. "." end
function ListItem:left() return #self.label + 1 end
function ListItem:decorate(canvas, x, y) canvas:write(self.label, x, y) end

local Quotation = class(Inset)
function Quotation:decorate(canvas, x, y) canvas:down(self.height, "|", x, y) end

local Panel = class(Quotation)
function Panel:right() return 2 end
function Panel:border() return 1 end

function Panel:decorate(canvas, x, y)
    Quotation.decorate(self, canvas, x, y)
    canvas:down(self.height, "|", x + self.width - 1, y)
    canvas:across(self.width, "-", x, y)
    canvas:across(self.width, "-", x, y + self.height - 1)
end

local Author = class()

function Author:init()
    self.dice, self.vocabulary = Dice.new(1455), {}
    for i = 1, 300 do self.vocabulary[i] = self:coinWord() end
    self.breakers = {GreedyBreaker.new(), BalancedBreaker.new()}
    self.alignments = {FlushLeft.new(), FlushRight.new(), Centred.new(), Justified.new()}
end

function Author:several(low, high, make)
    local made = {}
    for n = 1, self.dice:between(low, high) do made[n] = make(n) end
    return made
end

function Author:coinWord()
    local syllables = {"a", "ben", "co", "dra", "el", "fi", "gon", "is", "lu", "mer", "o", "ta"}
    return table.concat(self:several(1, 3, function() return self.dice:pick(syllables) end))
end

function Author:word()
    local kind = self.dice:below(5) == 0 and self.dice:pick({Acronym, StrongWord, LinkWord}) or Word
    return kind.new(self.dice:pick(self.vocabulary))
end

function Author:text(kind, limit)
    local words = self:several(2, limit, function() return self:word() end)
    return kind.new(words, self.dice:pick(self.breakers), self.dice:pick(self.alignments))
end

function Author:tableRow()
    return TableRow.new(self:several(2, 4, function() return self:text(Paragraph, 6) end))
end

function Author:table()
    return Column.new(self:several(2, 5, function() return self:tableRow() end))
end

function Author:list(depth)
    return Column.new(self:several(2, 5, function(n) return ListItem.new(self:block(depth), n) end))
end

function Author:block(depth)
    local roll, inner = depth == 0 and 9 or self.dice:below(9), depth - 1
    if roll == 0 then return Quotation.new(self:block(inner)) end
    if roll == 1 then return Panel.new(self:section(inner)) end
    if roll == 2 then return Row.new({self:block(inner), self:block(inner)}) end
    if roll == 3 then return self:list(inner) end
    if roll == 4 then return self:table() end
    return self:text(Paragraph, 70)
end

function Author:section(depth)
    local heading = self:text(Heading, 5)
    local boxes = self:several(1, 4, function() return self:block(depth) end)
    table.insert(boxes, 1, heading)
    return Section.new(boxes)
end

function Author:document()
    return Section.new(self:several(3, 6, function() return self:section(3) end))
end

local author, checksum = Author.new(), 0
for _ = 1, 90 do
    local document = author:document()
    for _, measure in ipairs({56, 64, 72, 80, 100, 120}) do
        document:fit(measure)
        local canvas = Canvas.new(measure, document.height)
        document:draw(canvas, 0, 0)
        for _, line in ipairs(canvas:lines()) do
            checksum = checksum + 1
            for i = 1, #line do checksum = (checksum * 31 + line:byte(i)) % 1000003 end
        end
    end
end
assert(checksum == 10442)
