-- A database in memory: a shop takes orders, and runs reports that are trees of query operators.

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

local function map(list, transform)
    local results = {}
    for i, item in ipairs(list) do results[i] = transform(item) end
    return results
end

local function joined(front, back)
    local whole, size = {}, #front
    for i = 1, size do whole[i] = front[i] end
    for i = 1, #back do whole[size + i] = back[i] end
    return whole
end

-- A visitor returns true when it wants no more rows, and each scan passes that on.
local function scanRows(rows, visit)
    for _, row in ipairs(rows) do
        if visit(row) then return true end
    end
end

local TreeNode = class()
function TreeNode:init(key) self.key, self.rows = key, {} end

function TreeNode:bucketFor(key)
    if key == self.key then return self.rows end
    local side = key < self.key and "left" or "right"
    self[side] = self[side] or TreeNode.new(key)
    return self[side]:bucketFor(key)
end

function TreeNode:scan(low, high, visit)
    return self.left and low < self.key and self.left:scan(low, high, visit)
        or low <= self.key and self.key <= high and scanRows(self.rows, visit)
        or self.right and self.key < high and self.right:scan(low, high, visit)
end

local Index = class()
function Index:init(position) self.position = position end
function Index:add(row) table.insert(self:bucketFor(row[self.position]), row) end

local HashIndex, NO_ROWS = class(Index), {}
function HashIndex:init(position) self.position, self.buckets = position, {} end
function HashIndex:at(key) return self.buckets[key] or NO_ROWS end

function HashIndex:bucketFor(key)
    self.buckets[key] = self.buckets[key] or {}
    return self.buckets[key]
end

local TreeIndex = class(Index)
function TreeIndex:scan(low, high, visit) return self.root and self.root:scan(low, high, visit) end

function TreeIndex:bucketFor(key)
    self.root = self.root or TreeNode.new(key)
    return self.root:bucketFor(key)
end

local Constant, Range, Equality, Difference, Product, Greater, PrefixMatch, Conjunction, Disjunction
local Filter, IndexScan, Extension, Limit, Ranking, Grouping
local InnerJoin, SemiJoin, AntiJoin

-- It is bound to the columns of a relation before it is asked for its value in a row.
local Expression = class()
function Expression:bind() end
function Expression:filter(relation) return Filter.new(relation, self) end
function Expression:minus(other) return Difference.new(self, other) end
function Expression:times(other) return Product.new(self, other) end
function Expression:andAlso(other) return Conjunction.new(self, other) end
function Expression:orElse(other) return Disjunction.new(self, other) end
function Expression:exceeds(limit) return Greater.new(self, Constant.new(limit)) end
function Expression:startsWith(prefix) return PrefixMatch.new(self, Constant.new(prefix)) end

Constant = class(Expression)
function Constant:init(value) self.value = value end
function Constant:valueIn() return self.value end

local Field = class(Expression)
function Field:init(name) self.name = name end
function Field:bind(relation) self.position = relation:positionOf(self.name) end
function Field:valueIn(row) return row[self.position] end
function Field:is(value) return Equality.new(self, value, value) end
function Field:between(low, high) return Range.new(self, low, high) end

Range = class(Expression)
function Range:init(field, low, high) self.field, self.low, self.high = field, low, high end
function Range:bind(relation) self.field:bind(relation) end
function Range:search(index, visit) return index:scan(self.low, self.high, visit) end

function Range:valueIn(row)
    local value = self.field:valueIn(row)
    return self.low <= value and value <= self.high
end

function Range:filter(relation)
    local index = relation:indexOn(self.field.name)
    return index and IndexScan.new(relation, index, self) or Expression.filter(self, relation)
end

Equality = class(Range)
function Equality:valueIn(row) return self.field:valueIn(row) == self.low end
function Equality:search(index, visit) return scanRows(index:at(self.low), visit) end

local Operation = class(Expression)
function Operation:init(left, right) self.left, self.right = left, right end

function Operation:bind(relation)
    self.left:bind(relation)
    self.right:bind(relation)
end

function Operation:valueIn(row)
    return self:combine(self.left:valueIn(row), self.right:valueIn(row))
end

Difference = class(Operation)
function Difference:combine(a, b) return a - b end

Product = class(Operation)
function Product:combine(a, b) return a * b end

Greater = class(Operation)
function Greater:combine(a, b) return a > b end

PrefixMatch = class(Operation)
function PrefixMatch:combine(a, b) return a:sub(1, #b) == b end

Conjunction = class(Operation)
function Conjunction:valueIn(row) return self.left:valueIn(row) and self.right:valueIn(row) end
function Conjunction:filter(relation) return self.left:filter(relation):where(self.right) end

Disjunction = class(Operation)
function Disjunction:valueIn(row) return self.left:valueIn(row) or self.right:valueIn(row) end

local Count = class()
function Count:init() self.count = 0 end
function Count:add() self.count = self.count + 1 end
function Count:result() return self.count end

local Sum = class(Count)
function Sum:init() self.count, self.total = 0, 0 end
function Sum:result() return self.total end

function Sum:add(value)
    Count.add(self)
    self.total = self.total + value
end

local Average = class(Sum)
function Average:result() return math.floor(self.total / self.count) end

local DistinctCount = class(Count)
function DistinctCount:init() self.count, self.seen = 0, {} end

function DistinctCount:add(value)
    if not self.seen[value] then self.seen[value], self.count = true, self.count + 1 end
end

local Relation = class()
function Relation:indexOn() return nil end
function Relation:where(condition) return Filter.new(self, condition) end
function Relation:with(name, formula) return Extension.new(self, name, formula) end
function Relation:join(other, key) return InnerJoin.new(self, other, key) end
function Relation:having(other, key) return SemiJoin.new(self, other, key) end
function Relation:lacking(other, key) return AntiJoin.new(self, other, key) end
function Relation:groupBy(key, totals) return Grouping.new(self, key, totals) end
function Relation:rankBy(key) return Ranking.new(self, key) end
function Relation:limit(count) return Limit.new(self, count) end

function Relation:positionOf(name)
    for position, column in ipairs(self.columns) do
        if column == name then return position end
    end
end

function Relation:buildIndex(kind, name)
    local index = kind.new(self:positionOf(name))
    self:scan(function(row) index:add(row) end)
    return index
end

local Table = class(Relation)
function Table:init(columns) self.columns, self.rows, self.indexes = columns, {}, {} end
function Table:scan(visit) return scanRows(self.rows, visit) end
function Table:where(condition) return condition:filter(self) end
function Table:indexOn(name) return self.indexes[name] end
function Table:addIndex(kind, name) self.indexes[name] = self:buildIndex(kind, name) end

function Table:insert(row)
    table.insert(self.rows, row)
    for _, index in pairs(self.indexes) do index:add(row) end
end

local Operator = class(Relation)

function Operator:init(source, columns)
    self.source, self.columns = source, columns or source.columns
end

Filter = class(Operator)

function Filter:init(source, condition)
    Operator.init(self, source)
    self.condition = condition
    condition:bind(source)
end

function Filter:scan(visit)
    return self.source:scan(function(row) return self.condition:valueIn(row) and visit(row) end)
end

IndexScan = class(Filter)
function IndexScan:scan(visit) return self.condition:search(self.index, visit) end

function IndexScan:init(source, index, range)
    Filter.init(self, source, range)
    self.index = index
end

Extension = class(Operator)

function Extension:init(source, name, formula)
    Operator.init(self, source, joined(source.columns, {name}))
    self.formula = formula
    formula:bind(source)
end

function Extension:scan(visit)
    local formula = self.formula
    return self.source:scan(function(row) return visit(joined(row, {formula:valueIn(row)})) end)
end

Limit = class(Operator)

function Limit:init(source, count)
    Operator.init(self, source)
    self.count = count
end

function Limit:scan(visit)
    local taken = 0
    return self.source:scan(function(row)
        taken = taken + 1
        return visit(row) or taken == self.count
    end)
end

local KeyedOperator = class(Operator)

function KeyedOperator:init(source, key, columns)
    Operator.init(self, source, columns)
    self.key, self.position = key, source:positionOf(key)
end

-- The greatest key comes first. The first column settles a tie.
Ranking = class(KeyedOperator)

function Ranking:scan(visit)
    local rows, position = {}, self.position
    self.source:scan(function(row) rows[#rows + 1] = row end)
    table.sort(rows, function(a, b)
        if a[position] == b[position] then return a[1] < b[1] end
        return a[position] > b[position]
    end)
    return scanRows(rows, visit)
end

-- Each total is a pair: a column's name, and the class that sums it up.
Grouping = class(KeyedOperator)

function Grouping:init(source, key, totals)
    local names = map(totals, function(total) return total[1] end)
    KeyedOperator.init(self, source, key, joined({key}, names))
    self.totals = totals
end

function Grouping:scan(visit)
    local groups, keys = {}, {}
    local inputs = map(self.totals, function(total) return self.source:positionOf(total[1]) end)
    local function start(total) return total[2].new() end
    local function finish(total) return total:result() end
    self.source:scan(function(row)
        local key = row[self.position]
        if not groups[key] then groups[key], keys[#keys + 1] = map(self.totals, start), key end
        for i, total in ipairs(groups[key]) do total:add(row[inputs[i]]) end
    end)
    return scanRows(keys, function(key) return visit(joined({key}, map(groups[key], finish))) end)
end

-- Uses the other side's index on the shared column, or builds one.
local Join = class(KeyedOperator)

function Join:init(source, other, key, columns)
    KeyedOperator.init(self, source, key, columns)
    self.other = other
end

function Join:scan(visit)
    local index = self.other:indexOn(self.key) or self.other:buildIndex(HashIndex, self.key)
    return self.source:scan(function(row)
        return self:emit(row, index:at(row[self.position]), visit)
    end)
end

InnerJoin = class(Join)

function InnerJoin:init(source, other, key)
    Join.init(self, source, other, key, joined(source.columns, other.columns))
end

function InnerJoin:emit(row, matches, visit)
    for _, match in ipairs(matches) do
        if visit(joined(row, match)) then return true end
    end
end

SemiJoin = class(Join)
function SemiJoin:accepts(matches) return #matches > 0 end
function SemiJoin:emit(row, matches, visit) return self:accepts(matches) and visit(row) end

AntiJoin = class(SemiJoin)
function AntiJoin:accepts(matches) return #matches == 0 end

local CITIES = {"bergen", "cork", "delft", "evora", "ghent", "graz", "lyon", "turku"}
local KINDS = {"book", "bowl", "clock", "kettle", "lamp", "rug"}

local dice, field = Dice.new(1970), Field.new
local customers = Table.new({"customer", "name", "city"})
local products = Table.new({"product", "kind", "price"})
local orders = Table.new({"order", "customer", "day"})
local items = Table.new({"order", "product", "quantity", "discount"})
customers:addIndex(HashIndex, "customer")
products:addIndex(HashIndex, "product")
orders:addIndex(HashIndex, "customer")
orders:addIndex(TreeIndex, "day")
items:addIndex(HashIndex, "order")
for id = 1, 600 do customers:insert({id, "client" .. dice:below(9000), dice:pick(CITIES)}) end
for id = 1, 250 do products:insert({id, dice:pick(KINDS), dice:between(20, 400)}) end

local function takeOrder()
    local id = #orders.rows + 1
    orders:insert({id, dice:between(1, 600), dice:below(365)})
    for _ = 1, dice:between(1, 5) do
        items:insert({id, dice:between(1, 250), dice:between(1, 9), dice:below(15)})
    end
end

local function recentOrders()
    local start = dice:below(300)
    return orders:where(field("day"):between(start, start + 60))
end

local function sales(someOrders)
    return someOrders:join(items, "order"):join(products, "product")
        :with("amount", field("price"):minus(field("discount")):times(field("quantity")))
end

local function revenueByCity()
    return sales(recentOrders()):join(customers, "customer")
        :groupBy("city", {{"amount", Sum}, {"customer", DistinctCount}})
end

local function bestCustomers()
    return sales(customers:where(field("city"):is(dice:pick(CITIES))):join(orders, "customer"))
        :groupBy("name", {{"amount", Sum}, {"order", Count}}):rankBy("amount"):limit(20)
end

local function idleCustomers()
    return customers:where(field("name"):startsWith("client" .. dice:between(1, 8)))
        :lacking(recentOrders(), "customer")
end

local function bargains()
    local notable = field("quantity"):exceeds(8):orElse(field("discount"):between(13, 14))
    local chosen = field("kind"):is(dice:pick(KINDS)):andAlso(field("price"):exceeds(99))
    return items:where(notable):having(products:where(chosen), "product")
        :groupBy("product", {{"discount", Average}, {"quantity", Sum}}):rankBy("quantity")
end

local checksum = 0

local function record(row)
    for _, value in ipairs(row) do
        local text = tostring(value)
        for i = 1, #text do checksum = (checksum * 31 + text:byte(i)) % 1000003 end
    end
end

for _ = 1, 125 do
    for _ = 1, 50 do takeOrder() end
    for _, report in ipairs({revenueByCity(), bestCustomers(), idleCustomers(), bargains()}) do
        report:scan(record)
    end
end
assert(checksum == 333511)
