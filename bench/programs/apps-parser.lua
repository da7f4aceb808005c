-- A parser that works a character at a time: reads recipes, with comments, into a tree.

local byte, sub = string.byte, string.sub
local HASH, QUOTE, COMMA, SEMICOLON, EQUALS, OPEN, CLOSE, NEWLINE = byte('#",;={}\n', 1, -1)

local function class()
    local methods = {}
    methods.__index = methods
    return methods
end

local Setting, Section, Quantity, Phrase = class(), class(), class(), class()

function Setting:weight()
    local sum = #self.name
    for _, value in ipairs(self.values) do sum = sum + value:weight() end
    return sum
end

function Section:weight()
    local sum = #self.name
    for _, entry in ipairs(self.entries) do sum = sum + 2 * entry:weight() end
    return sum
end

function Quantity:weight() return self.amount + #self.unit end
function Phrase:weight() return #self.text end

local function isBlank(char) return char == 32 or char == 10 or char == 9 or char == 13 end
local function isDigit(char) return char and char >= 48 and char <= 57 end

local function isLetter(char)
    return char and (char >= 97 and char <= 122 or char >= 65 and char <= 90)
end

local Parser = class()

function Parser.parse(text)
    return setmetatable({text = text, position = 1, char = byte(text, 1)}, Parser):entry()
end

function Parser:next()
    local char, position = self.char, self.position + 1
    self.position, self.char = position, byte(self.text, position)
    return char
end

function Parser:skipBlanks()
    while isBlank(self.char) do self:next() end
    if self.char ~= HASH then return end
    repeat until not self.char or self:next() == NEWLINE
    self:skipBlanks()
end

function Parser:accept(char)
    self:skipBlanks()
    return self.char == char and self:next()
end

function Parser:expect(char)
    if not self:accept(char) then error("expected " .. string.char(char)) end
end

function Parser:word()
    local start = self.position
    while isLetter(self.char) do self:next() end
    return sub(self.text, start, self.position - 1)
end

function Parser:quantity()
    local amount = 0
    while isDigit(self.char) do amount = amount * 10 + self:next() - 48 end
    return setmetatable({amount = amount, unit = self:word()}, Quantity)
end

function Parser:quotation()
    local start = self.position
    while self:next() ~= QUOTE do
        if not self.char then error("unfinished quotation") end
    end
    return sub(self.text, start, self.position - 2)
end

function Parser:item()
    if self:accept(QUOTE) then return setmetatable({text = self:quotation()}, Phrase) end
    if isDigit(self.char) then return self:quantity() end
    return setmetatable({text = self:word()}, Phrase)
end

function Parser:setting(name)
    local values = {self:item()}
    while self:accept(COMMA) do values[#values + 1] = self:item() end
    self:expect(SEMICOLON)
    return setmetatable({name = name, values = values}, Setting)
end

function Parser:section(name)
    local entries = {}
    while not self:accept(CLOSE) do entries[#entries + 1] = self:entry() end
    return setmetatable({name = name, entries = entries}, Section)
end

function Parser:entry()
    self:skipBlanks()
    local name = self:word()
    if self:accept(OPEN) then return self:section(name) end
    self:expect(EQUALS)
    return self:setting(name)
end

local recipe = [[

    # Start the evening before, so that the dough can rest.
    bread {
        title = "A plain country loaf";
        serves = 8;
        dough {
            flour = 450g, 50g, wholemeal;
            water = 350ml;  # lukewarm
            extras = salt, yeast, "a spoon of honey";
        }
        baking { oven = 230C, 200C; time = 20min, 25min; }
    }
]]
local book = "book {" .. recipe:rep(50) .. "}"

local total = 0
for _ = 1, 150 do total = total + Parser.parse(book):weight() end
assert(total == 85275600)
