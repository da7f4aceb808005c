-- A type checker for a small functional language: infers types by unification, with polymorphic
-- definitions. It checks random programs, some with mistakes, before and after simplifying them.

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

local TypeMismatch = class()

local function mismatch(message) error(setmetatable({message = message}, TypeMismatch)) end

local NONE = {}

local Type = class()
local TypeVariable, ConstructedType = class(Type), class(Type)
local BasicType, CompoundType = class(ConstructedType), class(ConstructedType)
local NumberType, TruthType = class(BasicType), class(BasicType)
local ListType, PairType = class(CompoundType), class(CompoundType)
local FunctionType = class(CompoundType)

NumberType.name, TruthType.name = "number", "truth"
ListType.name, PairType.name, FunctionType.name = "list", "pair", "function"

function Type:resolved() return self end
function Type:unify(other) self:resolved():unifyResolved(other:resolved()) end
function Type:description() return self:describe({count = 0}) end
function Type:to(result) return FunctionType:new({self, result}) end
function Type:list() return ListType:new({self}) end

-- Its level is the number of definitions around the outermost place that mentions it.
function TypeVariable:new(level) return setmetatable({level = level, binding = false}, self) end
function TypeVariable:unifyWithConstructed(type) self:unifyResolved(type) end

function TypeVariable:resolved()
    if not self.binding then return self end
    self.binding = self.binding:resolved()
    return self.binding
end

function TypeVariable:unifyResolved(type)
    if type == self then return end
    type:eachVariable(function(each)
        if each == self then mismatch("a type would contain itself") end
        each.level = math.min(each.level, self.level)
    end)
    self.binding = type
end

function TypeVariable:eachVariable(action)
    if self.binding then self.binding:eachVariable(action) else action(self) end
end

function TypeVariable:substituting(replacements)
    if self.binding then return self.binding:substituting(replacements) end
    return replacements[self] or self
end

function TypeVariable:describe(names)
    if self.binding then return self.binding:describe(names) end
    if not names[self] then
        names.count = names.count + 1
        names[self] = names.count
    end
    return "t" .. names[self]
end

function ConstructedType:new(parts) return setmetatable({parts = parts or NONE}, self) end
function ConstructedType:unifyResolved(type) type:unifyWithConstructed(self) end

function ConstructedType:eachVariable(action)
    for _, each in ipairs(self.parts) do each:eachVariable(action) end
end

function ConstructedType:unifyWithConstructed(type)
    if getmetatable(self) ~= getmetatable(type) then
        mismatch(type:description() .. " is not " .. self:description())
    end
    for i, theirs in ipairs(type.parts) do theirs:unify(self.parts[i]) end
end

function BasicType:substituting() return self end
function BasicType:describe() return self.name end

function CompoundType:substituting(replacements)
    local parts = {}
    for i, each in ipairs(self.parts) do parts[i] = each:substituting(replacements) end
    return getmetatable(self):new(parts)
end

function CompoundType:describe(names)
    local parts = {}
    for i, each in ipairs(self.parts) do parts[i] = each:describe(names) end
    return self.name .. "(" .. table.concat(parts, ",") .. ")"
end

-- A type in which some variables stand for any type, afresh at each use.
local Scheme = class()

function Scheme:new(type) return setmetatable({type = type, generic = {}}, self) end

function Scheme:generalizeAbove(level)
    self.type:eachVariable(function(each)
        if each.level > level then self.generic[each] = true end
    end)
    return self
end

function Scheme:instanceAt(level)
    if not next(self.generic) then return self.type end
    local replacements = {}
    for each in pairs(self.generic) do replacements[each] = TypeVariable:new(level) end
    return self.type:substituting(replacements)
end

local Scope = class()

function Scope:new(names, outer) return setmetatable({schemes = names, parent = outer}, self) end
function Scope:at(name) return self.schemes[name] or self.parent:at(name) end
function Scope:with(name, scheme) return Scope:new({[name] = scheme}, self) end

local Node = class()
local Literal, Name, Composite = class(Node), class(Node), class(Node)
local NumberLiteral, TruthLiteral = class(Literal), class(Literal)
local Call, Choice, Pair = class(Composite), class(Composite), class(Composite)
local ListOf, Binder = class(Composite), class(Composite)
local Lambda, Definition = class(Binder), class(Binder)

Node.children = NONE

function Node:withChildren() return self end
function Node:isTruth() return false end
function Node:isLambda() return false end
function TruthLiteral:isTruth() return true end
function Lambda:isLambda() return true end

function Literal:new(value) return setmetatable({value = value}, self) end
function Name:new(name) return setmetatable({name = name}, self) end
function Composite:new(children) return setmetatable({children = children}, self) end
function Composite:withChildren(nodes) return getmetatable(self):new(nodes) end

-- Its last child is a body, in which the name is known.
function Binder:new(nodes, name) return setmetatable({children = nodes, name = name}, self) end
function Binder:body() return self.children[#self.children] end
function Binder:withChildren(nodes) return getmetatable(self):new(nodes, self.name) end

function NumberLiteral:accept(visitor) return visitor:visitNumber(self) end
function TruthLiteral:accept(visitor) return visitor:visitTruth(self) end
function Name:accept(visitor) return visitor:visitName(self) end
function Call:accept(visitor) return visitor:visitCall(self) end
function Choice:accept(visitor) return visitor:visitChoice(self) end
function Pair:accept(visitor) return visitor:visitPair(self) end
function ListOf:accept(visitor) return visitor:visitList(self) end
function Lambda:accept(visitor) return visitor:visitLambda(self) end
function Definition:accept(visitor) return visitor:visitDefinition(self) end

local Visitor = class()

function Visitor:new() return setmetatable({}, self) end
function Visitor:visit(node) return node:accept(self) end
function Visitor:visitNumber(node) return self:visitNode(node) end
function Visitor:visitTruth(node) return self:visitNode(node) end
function Visitor:visitName(node) return self:visitNode(node) end
function Visitor:visitCall(node) return self:visitNode(node) end
function Visitor:visitChoice(node) return self:visitNode(node) end
function Visitor:visitPair(node) return self:visitNode(node) end
function Visitor:visitList(node) return self:visitNode(node) end
function Visitor:visitLambda(node) return self:visitNode(node) end
function Visitor:visitDefinition(node) return self:visitNode(node) end

function Visitor:visitChildren(node)
    local results = {}
    for i, each in ipairs(node.children) do results[i] = self:visit(each) end
    return results
end

local Weigher = class(Visitor)

function Weigher:visitNumber(node) return node.value end
function Weigher:visitName(node) return #node.name end

function Weigher:visitNode(node)
    local sum = 1
    for _, each in ipairs(node.children) do sum = sum + self:visit(each) end
    return sum
end

local Rewriter = class(Visitor)

function Rewriter:visitNode(node) return node:withChildren(self:visitChildren(node)) end

-- Decides choices on constants, and makes a definition of a lambda that is called at once.
local Simplifier = class(Rewriter)

function Simplifier:visitChoice(node)
    local test = node.children[1]
    if not test:isTruth() then return Rewriter.visitChoice(self, node) end
    return self:visit(node.children[test.value and 2 or 3])
end

function Simplifier:visitCall(node)
    local callee = node.children[1]
    if not callee:isLambda() then return Rewriter.visitCall(self, node) end
    return self:visit(Definition:new({node.children[2], callee:body()}, callee.name))
end

local Inferrer = class(Visitor)

function Inferrer:new(scope) return setmetatable({scope = scope, level = 0}, self) end
function Inferrer:fresh() return TypeVariable:new(self.level) end
function Inferrer:visitNumber() return NumberType:new() end
function Inferrer:visitTruth() return TruthType:new() end
function Inferrer:visitName(node) return self.scope:at(node.name):instanceAt(self.level) end
function Inferrer:visitPair(node) return PairType:new(self:visitChildren(node)) end

function Inferrer:visitCall(node)
    local types, result = self:visitChildren(node), self:fresh()
    types[1]:unify(types[2]:to(result))
    return result
end

function Inferrer:visitChoice(node)
    local types = self:visitChildren(node)
    types[1]:unify(TruthType:new())
    types[2]:unify(types[3])
    return types[2]
end

function Inferrer:visitList(node)
    local element = self:fresh()
    for _, each in ipairs(node.children) do element:unify(self:visit(each)) end
    return element:list()
end

function Inferrer:visitLambda(node)
    local parameter = self:fresh()
    return parameter:to(self:visitBody(node, Scheme:new(parameter)))
end

function Inferrer:visitDefinition(node)
    self.level = self.level + 1
    local scheme = Scheme:new(self:visit(node.children[1]))
    self.level = self.level - 1
    return self:visitBody(node, scheme:generalizeAbove(self.level))
end

function Inferrer:visitBody(node, scheme)
    local outer = self.scope
    self.scope = outer:with(node.name, scheme)
    local type = self:visit(node:body())
    self.scope = outer
    return type
end

local BASIC_KINDS = {"number", "truth"}
local KINDS = {"number", "number", "truth", "list", "pair", "function"}

-- A wanted type is a list of its name and its parts.
local function anyType(depth)
    local kind = pick(depth == 0 and BASIC_KINDS or KINDS)
    if kind == "number" or kind == "truth" then return {kind} end
    if kind == "list" then return {kind, anyType(depth - 1)} end
    return {kind, anyType(depth - 1), anyType(depth - 1)}
end

local function same(a, b)
    if a[1] ~= b[1] then return false end
    for i = 2, #a do
        if not same(a[i], b[i]) then return false end
    end
    return true
end

-- Writes an expression for a wanted type, and now and then slips.
local Author = class()

function Author:new() return setmetatable({variables = {}}, self) end
function Author:program() return self:write(anyType(2), 5) end

function Author:writeAll(types, depth)
    local nodes = {}
    for i, type in ipairs(types) do nodes[i] = self:write(type, depth) end
    return nodes
end

function Author:call(name, types, depth)
    local callee = Name:new(name)
    for _, each in ipairs(self:writeAll(types, depth)) do callee = Call:new({callee, each}) end
    return callee
end

function Author:withVariable(type, build)
    local name = "v" .. #self.variables
    table.insert(self.variables, {name = name, type = type})
    local node = build(name)
    table.remove(self.variables)
    return node
end

function Author:write(type, depth)
    if roll(400) == 1 then return self:construct(anyType(1), 0) end
    if depth == 0 then return self:leaf(type) end
    local choice, below = roll(8), depth - 1
    if choice <= 3 then return self:construct(type, below) end
    if choice == 4 then return Choice:new(self:writeAll({{"truth"}, type, type}, below)) end
    local other = anyType(1)
    if choice == 5 then
        return Call:new(self:writeAll({{"function", other, type}, other}, below))
    end
    if choice == 6 then return self:define(other, type, below) end
    if choice == 7 then return self:call("first", {{"pair", type, other}}, below) end
    return self:call("repeat", {{"function", type, type}, type, {"list", other}}, below)
end

function Author:leaf(type)
    local matches = {}
    for _, each in ipairs(self.variables) do
        if same(each.type, type) then matches[#matches + 1] = each end
    end
    return #matches == 0 and self:construct(type, 0) or Name:new(pick(matches).name)
end

function Author:define(other, type, depth)
    local value = self:write(other, depth)
    return self:withVariable(other, function(name)
        return Definition:new({value, self:write(type, depth)}, name)
    end)
end

function Author:construct(type, depth)
    local kind = type[1]
    if kind == "number" then return self:number(depth) end
    if kind == "truth" then return self:truth(depth) end
    if kind == "list" then return self:listOf(type[2], depth) end
    if kind == "pair" then return Pair:new(self:writeAll({type[2], type[3]}, depth)) end
    return self:withVariable(type[2], function(name)
        return Lambda:new({self:write(type[3], depth)}, name)
    end)
end

function Author:number(depth)
    if depth == 0 then return NumberLiteral:new(roll(100)) end
    return self:call("add", {{"number"}, {"number"}}, depth)
end

function Author:truth(depth)
    if depth == 0 then return TruthLiteral:new(roll(2) == 1) end
    local type = anyType(1)
    return self:call("equal", {type, type}, depth)
end

function Author:listOf(type, depth)
    if depth == 0 then
        local types = {}
        for i = 1, roll(3) - 1 do types[i] = type end
        return ListOf:new(self:writeAll(types, 0))
    end
    local other = anyType(1)
    return self:call("map", {{"function", other, type}, {"list", other}}, depth)
end

local function general(type) return Scheme:new(type):generalizeAbove(0) end

local a, b, number = TypeVariable:new(1), TypeVariable:new(1), NumberType:new()
local prelude = Scope:new({
    add = general(number:to(number:to(number))),
    equal = general(a:to(a:to(TruthType:new()))),
    first = general(PairType:new({a, b}):to(a)),
    map = general(a:to(b):to(a:list():to(b:list()))),
    ["repeat"] = general(a:to(a):to(a:to(b:list():to(a)))),
})

local function verdictOn(program)
    local typed, outcome = pcall(Inferrer.visit, Inferrer:new(prelude), program)
    if typed then return outcome:description() end
    if getmetatable(outcome) ~= TypeMismatch then error(outcome, 0) end
    return outcome.message
end

local author, total = Author:new(), 0
for _ = 1, 3000 do
    local program = author:program()
    for _, each in ipairs({program, Simplifier:new():visit(program)}) do
        local verdict = verdictOn(each)
        total = total + Weigher:new():visit(each)
        for i = 1, #verdict do total = (total * 31 + verdict:byte(i)) % 1000000007 end
    end
end
assert(total == 175541905)
