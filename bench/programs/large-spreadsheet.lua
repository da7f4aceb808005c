-- A spreadsheet: parses formulas, tracks which cells read which, refuses circular references, and
-- recalculates only what an edit changes.

local seed = 42

local function roll(sides)
    seed = seed * 16807 % 2147483647
    return seed % sides + 1
end

local function pick(choices) return choices[roll(#choices)] end

local function class(parent)
    local methods = setmetatable({}, parent)
    methods.__index = methods
    return methods
end

local CircularReference = {}

local Address = class()

function Address:new(column, row) return setmetatable({column = column, row = row}, self) end
function Address:key() return self.row * 26 + self.column end

function Address:through(corner)
    local addresses = {}
    for y = self.row, corner.row do
        for x = self.column, corner.column do addresses[#addresses + 1] = Address:new(x, y) end
    end
    return addresses
end

-- What a cell shows. Arithmetic on anything but a number gives an error value.
local CellValue = class()
local BlankValue, NumberValue = class(CellValue), class(CellValue)
local TextValue, ErrorValue, TruthValue = class(CellValue), class(CellValue), class(NumberValue)

function CellValue:new(contents) return setmetatable({contents = contents}, self) end
function CellValue:isError() return false end
function CellValue:isNumeric() return false end
function CellValue:withNumber() return ErrorValue:new("#VALUE") end
function CellValue:text() return self.contents end
function CellValue:digest() return #self:text() end

function CellValue:sameAs(other)
    return getmetatable(self) == getmetatable(other) and self.contents == other.contents
end

function BlankValue:withNumber(action) return action(0.0) end

function NumberValue:isNumeric() return true end
function NumberValue:withNumber(action) return action(self.contents) end
function NumberValue:text() return ("%d"):format(math.floor(self.contents)) end
function NumberValue:digest() return math.floor(math.abs(self.contents) * 100) end

function TruthValue:of(truth) return self:new(truth and 1.0 or 0.0) end
function TruthValue:text() return self.contents == 0 and "FALSE" or "TRUE" end

function ErrorValue:isError() return true end
function ErrorValue:withNumber() return self end

local Formula = class()

function Formula:valuesIn(sheet) return {self:valueIn(sheet)} end
function Formula:eachAddress() end

local Constant = class(Formula)

function Constant:new(value) return setmetatable({value = value}, self) end
function Constant:valueIn() return self.value end

local Reference = class(Formula)

function Reference:new(address) return setmetatable({address = address}, self) end
function Reference:valueIn(sheet) return sheet:valueAt(self.address) end
function Reference:eachAddress(action) action(self.address) end

local Range = class(Reference)

function Range:new(first, last) return setmetatable({address = first, corner = last}, self) end
function Range:valueIn() return ErrorValue:new("#RANGE") end

function Range:valuesIn(sheet)
    local values = {}
    for i, each in ipairs(self.address:through(self.corner)) do values[i] = sheet:valueAt(each) end
    return values
end

function Range:eachAddress(action)
    for _, each in ipairs(self.address:through(self.corner)) do action(each) end
end

local Operation = class(Formula)

function Operation:new(operands) return setmetatable({operands = operands}, self) end
function Operation:operand(index, sheet) return self.operands[index]:valueIn(sheet) end

function Operation:eachAddress(action)
    for _, each in ipairs(self.operands) do each:eachAddress(action) end
end

local Arithmetic = class(Operation)

function Arithmetic:valueIn(sheet)
    return self:operand(1, sheet):withNumber(function(left)
        return self:operand(2, sheet):withNumber(function(right)
            return self:combine(left, right)
        end)
    end)
end

local Addition, Subtraction = class(Arithmetic), class(Arithmetic)
local Multiplication, Division = class(Arithmetic), class(Arithmetic)
local GreaterThan = class(Arithmetic)

function Addition:combine(a, b) return NumberValue:new(a + b) end
function Subtraction:combine(a, b) return NumberValue:new(a - b) end
function Multiplication:combine(a, b) return NumberValue:new(a * b) end
function GreaterThan:combine(a, b) return TruthValue:of(a > b) end

function Division:combine(a, b)
    return b == 0 and ErrorValue:new("#DIV/0") or NumberValue:new(a / b)
end

local Concatenation, Conditional, Fallback = class(Operation), class(Operation), class(Operation)

function Concatenation:valueIn(sheet)
    local left, right = self:operand(1, sheet), self:operand(2, sheet)
    if left:isError() then return left end
    if right:isError() then return right end
    return TextValue:new(left:text() .. right:text())
end

function Conditional:valueIn(sheet)
    return self:operand(1, sheet):withNumber(function(test)
        return self:operand(test == 0 and 3 or 2, sheet)
    end)
end

function Fallback:valueIn(sheet)
    local value = self:operand(1, sheet)
    return value:isError() and self:operand(2, sheet) or value
end

-- Finds a key in a range of two columns, and gives the value beside it.
local Lookup = class(Operation)

function Lookup:valueIn(sheet)
    local key, found = self:operand(1, sheet), false
    for _, each in ipairs(self.operands[2]:valuesIn(sheet)) do
        if found then return each end
        found = each:sameAs(key)
    end
    return ErrorValue:new("#N/A")
end

-- Summarises the numbers among its operands. It skips text and blanks, and passes errors on.
local Aggregate = class(Operation)

function Aggregate:valueIn(sheet)
    local numbers = {}
    for _, operand in ipairs(self.operands) do
        for _, each in ipairs(operand:valuesIn(sheet)) do
            if each:isError() then return each end
            if each:isNumeric() then numbers[#numbers + 1] = each.contents end
        end
    end
    return NumberValue:new(#numbers == 0 and 0.0 or self:summarise(numbers))
end

local Total, Tally = class(Aggregate), class(Aggregate)
local Average, Largest = class(Total), class(Aggregate)

function Total:summarise(numbers)
    local sum = 0.0
    for _, each in ipairs(numbers) do sum = sum + each end
    return sum
end

function Average:summarise(numbers) return Total.summarise(self, numbers) / #numbers end
function Tally:summarise(numbers) return #numbers end

function Largest:summarise(numbers)
    local largest = numbers[1]
    for _, each in ipairs(numbers) do largest = math.max(largest, each) end
    return largest
end

-- The operators, from the loosest to the tightest.
local LEVELS = {
    {[">"] = GreaterThan},
    {["&"] = Concatenation},
    {["+"] = Addition, ["-"] = Subtraction},
    {["*"] = Multiplication, ["/"] = Division},
}
local FUNCTIONS = {
    IF = Conditional, IFERROR = Fallback, LOOKUP = Lookup, SUM = Total,
    AVERAGE = Average, MAX = Largest, COUNT = Tally,
}

local Parser = class()

function Parser.parse(text) return setmetatable({text = text, position = 1}, Parser):entry() end
function Parser:peek() return self.text:sub(self.position, self.position) end
function Parser:accept(char) return self:peek() == char and self:next() end
function Parser:atDigit() return self:peek() >= "0" and self:peek() <= "9" end
function Parser:number() return Constant:new(NumberValue:new(self:integer())) end
function Parser:addressIn(name) return Address:new(name:byte() - 64, self:integer()) end

function Parser:next()
    local char = self:peek()
    self.position = self.position + 1
    return char
end

function Parser:entry()
    if self.text == "" then return Constant:new(BlankValue:new("")) end
    if self:accept("=") then return self:expression(1) end
    return self:atDigit() and self:number() or Constant:new(TextValue:new(self.text))
end

function Parser:expression(level)
    local operators = LEVELS[level]
    if not operators then return self:primary() end
    local formula = self:expression(level + 1)
    while operators[self:peek()] do
        local operator = operators[self:next()]
        formula = operator:new({formula, self:expression(level + 1)})
    end
    return formula
end

function Parser:primary()
    if self:atDigit() then return self:number() end
    if self:accept('"') then return Constant:new(TextValue:new(self:quotation())) end
    if self:accept("(") then return self:arguments()[1] end
    local name = self:letters()
    if self:accept("(") then return FUNCTIONS[name]:new(self:arguments()) end
    local address = self:addressIn(name)
    if not self:accept(":") then return Reference:new(address) end
    return Range:new(address, self:addressIn(self:letters()))
end

function Parser:arguments()
    local formulas = {self:expression(1)}
    while self:accept(",") do formulas[#formulas + 1] = self:expression(1) end
    if not self:accept(")") then error("expected )") end
    return formulas
end

function Parser:quotation()
    local start = self.position
    self.position = self.text:find('"', start, true) + 1
    return self.text:sub(start, self.position - 2)
end

function Parser:letters()
    local start = self.position
    while self:peek() >= "A" and self:peek() <= "Z" do self:next() end
    return self.text:sub(start, self.position - 1)
end

function Parser:integer()
    local result = 0
    while self:atDigit() do result = result * 10 + self:next():byte() - 48 end
    return result
end

local Cell = class()

function Cell:new()
    local blank = BlankValue:new("")
    return setmetatable(
        {source = "", formula = Constant:new(blank), value = blank, readers = {}}, self)
end

-- Says whether the value has changed.
function Cell:recalculateIn(sheet)
    local old = self.value
    self.value = self.formula:valueIn(sheet)
    return not self.value:sameAs(old)
end

-- Adds this cell after all that read it.
function Cell:addTo(order, visited)
    if visited[self] then return end
    visited[self] = true
    for each in pairs(self.readers) do each:addTo(order, visited) end
    order[#order + 1] = self
end

local Sheet = class()

function Sheet:new() return setmetatable({cells = {}, history = {}, recalculations = 0}, self) end
function Sheet:valueAt(address) return self:cellAt(address).value end

function Sheet:cellAt(address)
    local cell = self.cells[address:key()]
    if not cell then
        cell = Cell:new()
        self.cells[address:key()] = cell
    end
    return cell
end

function Sheet:digest()
    local sum = self.recalculations
    for _, cell in pairs(self.cells) do sum = sum + cell.value:digest() end
    return sum
end

function Sheet:enter(address, source)
    local cell = self:cellAt(address)
    local old = cell.source
    self:change(cell, source)
    table.insert(self.history, {cell = cell, source = old})
end

function Sheet:undo()
    local last = table.remove(self.history)
    self:change(last.cell, last.source)
end

function Sheet:inputsOf(formula)
    local inputs = {}
    formula:eachAddress(function(each) inputs[self:cellAt(each)] = true end)
    return inputs
end

function Sheet:change(cell, source)
    local formula = Parser.parse(source)
    local inputs, affected = self:inputsOf(formula), {}
    cell:addTo(affected, {})
    for _, each in ipairs(affected) do
        if inputs[each] then error(CircularReference) end
    end
    for each in pairs(self:inputsOf(cell.formula)) do each.readers[cell] = nil end
    for each in pairs(inputs) do each.readers[cell] = true end
    cell.source, cell.formula = source, formula
    self:recalculate(affected)
end

-- Each cell comes before all that it reads, and the last is the one that was edited.
function Sheet:recalculate(affected)
    local stale = {[affected[#affected]] = true}
    for i = #affected, 1, -1 do
        local cell = affected[i]
        if stale[cell] then
            self.recalculations = self.recalculations + 1
            if cell:recalculateIn(self) then
                for each in pairs(cell.readers) do stale[each] = true end
            end
        end
    end
end

local ROWS = 60
local PRODUCTS = {"bolt", "nut", "washer", "hinge", "bracket", "spring", "rivet", "clamp"}
local COLUMNS = {
    "=IFERROR(LOOKUP(A@,K1:L8),0)", "=B@*C@", "=IF(B@>40,D@/10,IF(D@>900,25,0))",
    "=(D@-E@)*(100+M1)/100", "=IFERROR(F@,0)+G^", '=IFERROR(F@/B@,"none")', '=A@&" x "&B@',
}
local SUMMARY = {
    "20", "=IFERROR(SUM(F1:F60),G60)", "=AVERAGE(H1:H60)", "=MAX(B1:B60)-AVERAGE(B1:B60)",
    "=COUNT(A1:B60)", '=IF(G60/2>M2,"check",M2/M5)', '="spread "&M4&(M3>50)',
}
local VARIANTS = {"=B^+1", "=MAX(B^,10)*2/3", "=G@/100", "=M4", "=IF(20>B^,B^*2,7)"}

-- Keeps an order book in rows 1 to 60, with a price list in columns K and L and a summary in M.
-- In a formula, @ stands for its own row and ^ for the row above.
local Clerk = class()

function Clerk:new() return setmetatable({sheet = Sheet:new(), refusals = 0}, self) end
function Clerk:digest() return self.sheet:digest() + self.refusals end
function Clerk:summaryDigest() return self.sheet:valueAt(Address:new(13, roll(7))):digest() end

function Clerk:enter(column, row, template)
    local source = template:gsub("@", tostring(row)):gsub("%^", tostring(row - 1))
    self.sheet:enter(Address:new(column, row), source)
end

function Clerk:fillIn()
    for row, name in ipairs(PRODUCTS) do
        self:enter(11, row, name)
        self:enter(12, row, tostring(roll(90)))
    end
    for row, source in ipairs(SUMMARY) do self:enter(13, row, source) end
    for row = 1, ROWS do
        self:enter(1, row, pick(PRODUCTS))
        self:enter(2, row, tostring(roll(60)))
        for index, source in ipairs(COLUMNS) do self:enter(index + 2, row, source) end
    end
end

function Clerk:tryVariant()
    local accepted, problem = pcall(self.enter, self, 2, roll(ROWS), pick(VARIANTS))
    if accepted then return end
    if problem ~= CircularReference then error(problem, 0) end
    self.refusals = self.refusals + 1
end

function Clerk:makeMistake()
    self:enter(roll(2), roll(ROWS), pick({"", "ten", "0"}))
    self.sheet:undo()
end

function Clerk:edit()
    local choice = roll(20)
    if choice <= 8 then self:enter(2, roll(ROWS), tostring(roll(60)))
    elseif choice <= 12 then self:enter(1, roll(ROWS), pick(PRODUCTS))
    elseif choice <= 15 then self:tryVariant()
    elseif choice <= 18 then self:makeMistake()
    elseif choice == 19 then self:enter(12, roll(8), tostring(roll(90)))
    else self:enter(13, 1, tostring(roll(25)))
    end
end

local clerk = Clerk:new()
clerk:fillIn()
local total = 0
for _ = 1, 3000 do
    clerk:edit()
    total = (total * 31 + clerk:summaryDigest()) % 1000000007
end
total = total + clerk:digest()
assert(total == 811724341)
