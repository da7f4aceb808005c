-- A logic simulator: an arithmetic unit is built from gates, and run by a queue of timed events.

local floor = math.floor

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
    for i, item in ipairs(list) do results[i] = transform(item, i) end
    return results
end

local Heap = class()
function Heap:init(precedes) self.precedes, self.items = precedes, {} end
function Heap:first() return self.items[1] end

function Heap:add(item)
    local items, precedes = self.items, self.precedes
    local hole = #items + 1
    while hole > 1 do
        local parent = floor(hole / 2)
        if not precedes(item, items[parent]) then break end
        items[hole], hole = items[parent], parent
    end
    items[hole] = item
end

function Heap:removeFirst()
    local items, precedes = self.items, self.precedes
    local first, last = items[1], table.remove(items)
    local size, hole = #items, 1
    while 2 * hole <= size do
        local child = 2 * hole
        if child < size and precedes(items[child + 1], items[child]) then child = child + 1 end
        if not precedes(items[child], last) then break end
        items[hole], hole = items[child], child
    end
    if size > 0 then items[hole] = last end
    return first
end

-- Events of the same moment happen in the order in which they were scheduled.
local Event = class()

function Event:precedes(other)
    if self.time == other.time then return self.serial < other.serial end
    return self.time < other.time
end

local Transition = class(Event)
function Transition:happen() self.wire:set(self.level) end

function Transition.new(wire, level)
    return setmetatable({time = 0, serial = 0, wire = wire, level = level}, Transition)
end

local Routine = class(Event)
function Routine:init(period, action) self.period, self.action = period, action end

function Routine:happen(simulator)
    self.action()
    simulator:schedule(self, self.period)
end

local Simulator = class()
function Simulator:init() self.agenda, self.now, self.scheduled = Heap.new(Event.precedes), 0, 0 end
function Simulator:every(period, from, action) self:schedule(Routine.new(period, action), from) end

function Simulator:schedule(event, delay)
    self.scheduled = self.scheduled + 1
    event.time, event.serial = self.now + delay, self.scheduled
    self.agenda:add(event)
end

function Simulator:runUntil(stop)
    local agenda = self.agenda
    while agenda:first() and agenda:first().time < stop do
        local event = agenda:removeFirst()
        self.now = event.time
        event:happen(self)
    end
end

local Wire = class()
function Wire:init() self.level, self.readers = false, {} end
function Wire:addReader(part) table.insert(self.readers, part) end

function Wire:set(level)
    if self.level == level then return end
    self.level = level
    for _, reader in ipairs(self.readers) do reader:inputChanged() end
end

-- A bus is a list of wires that carry a number, the lowest bit first.
local function newBus(width)
    local bus = {}
    for i = 1, width do bus[i] = Wire.new() end
    return bus
end

local function numberOn(bus)
    local sum = 0
    for i = #bus, 1, -1 do sum = 2 * sum + (bus[i].level and 1 or 0) end
    return sum
end

local function putNumber(bus, number)
    for _, wire in ipairs(bus) do
        wire:set(number % 2 == 1)
        number = floor(number / 2)
    end
end

local Part = class()
function Part:switchings() return 0 end

-- Sums up when a wire changed, glitches included.
local Probe = class(Part)
function Probe:init(simulator) self.simulator, self.signature = simulator, 0 end

function Probe:inputChanged()
    self.signature = (self.signature * 31 + self.simulator.now) % 1000003
end

function Probe:watch(wire)
    wire:addReader(self)
    return self
end

local Driver = class(Part)
function Driver:switchings() return self.switched end

function Driver:init(simulator)
    self.simulator, self.output, self.promised, self.switched = simulator, Wire.new(), false, 0
end

function Driver:drive(level)
    if level == self.promised then return end
    self.promised, self.switched = level, self.switched + 1
    self.simulator:schedule(Transition.new(self.output, level), self:delay())
end

local FlipFlop = class(Driver)
function FlipFlop:delay() return 4 end

function FlipFlop:clockedBy(clock)
    self.clock = clock
    clock:addReader(self)
    return self
end

function FlipFlop:inputChanged()
    if self.clock.level then self:drive(self.data.level) end
end

local Gate = class(Driver)
function Gate:delay() return 2 end
function Gate:inputChanged() self:drive(self:result()) end

function Gate:connect(inputs)
    self.inputs = inputs
    for _, wire in ipairs(inputs) do wire:addReader(self) end
    self:inputChanged()
    return self.output
end

local Inverter = class(Gate)
function Inverter:delay() return 1 end
function Inverter:result() return not self.inputs[1].level end

local AndGate = class(Gate)

function AndGate:result()
    for _, wire in ipairs(self.inputs) do
        if not wire.level then return false end
    end
    return true
end

local NandGate = class(AndGate)
function NandGate:delay() return 1 end
function NandGate:result() return not AndGate.result(self) end

local OrGate = class(Gate)

function OrGate:result()
    for _, wire in ipairs(self.inputs) do
        if wire.level then return true end
    end
    return false
end

local NorGate = class(OrGate)
function NorGate:delay() return 1 end
function NorGate:result() return not OrGate.result(self) end

local XorGate = class(Gate)
function XorGate:delay() return 3 end

function XorGate:result()
    local odd = false
    for _, wire in ipairs(self.inputs) do odd = odd ~= wire.level end
    return odd
end

local XnorGate = class(XorGate)
function XnorGate:result() return not XorGate.result(self) end

local Assembly = class(Part)
function Assembly:init(simulator) self.simulator, self.parts = simulator, {} end
function Assembly:gate(kind, inputs) return self:add(kind):connect(inputs) end

function Assembly:add(kind)
    local part = kind.new(self.simulator)
    table.insert(self.parts, part)
    return part
end

function Assembly:switchings()
    local sum = 0
    for _, part in ipairs(self.parts) do sum = sum + part:switchings() end
    return sum
end

-- Each adder returns its sum and its carry.
local HalfAdder = class(Assembly)
function HalfAdder:addTwo(a, b) return self:gate(XorGate, {a, b}), self:gate(AndGate, {a, b}) end

local FullAdder = class(HalfAdder)

function FullAdder:addThree(a, b, carryIn)
    local partial, firstCarry = self:addTwo(a, b)
    local sum, secondCarry = self:add(HalfAdder):addTwo(partial, carryIn)
    return sum, self:gate(OrGate, {firstCarry, secondCarry})
end

local RippleAdder = class(Assembly)

function RippleAdder:addBuses(left, right, carry)
    local sum = {}
    for i, a in ipairs(left) do sum[i], carry = self:add(FullAdder):addThree(a, right[i], carry) end
    return sum, carry
end

-- Its carry is high unless the right side is the greater.
local Subtractor = class(RippleAdder)

function Subtractor:subtract(left, right)
    local inverse = map(right, function(wire) return self:gate(Inverter, {wire}) end)
    return self:addBuses(left, inverse, self:gate(Inverter, {Wire.new()}))
end

local Multiplier = class(Assembly)

function Multiplier:multiply(left, right)
    local low, high = {}, newBus(#left)
    for i, factor in ipairs(right) do
        local row = map(left, function(wire) return self:gate(AndGate, {wire, factor}) end)
        local sum, carry = self:add(RippleAdder):addBuses(high, row, Wire.new())
        low[i] = table.remove(sum, 1)
        table.insert(sum, carry)
        high = sum
    end
    return table.move(high, 1, #high, #low + 1, low)
end

local Selector = class(Assembly)

function Selector:select(control, high, low)
    local inverse = self:gate(Inverter, {control})
    return map(high, function(a, i)
        local whenHigh = self:gate(NandGate, {a, control})
        return self:gate(NandGate, {whenHigh, self:gate(NandGate, {low[i], inverse})})
    end)
end

local Register = class(Assembly)

function Register:build(width, clock)
    self.cells = {}
    for i = 1, width do self.cells[i] = self:add(FlipFlop):clockedBy(clock) end
    self.output = map(self.cells, function(cell) return cell.output end)
    return self
end

function Register:load(bus)
    for i, cell in ipairs(self.cells) do cell.data = bus[i] end
end

local Counter = class(Register)

function Counter:countWhen(enable)
    local sum, carry = {}, enable
    for i, wire in ipairs(self.output) do
        sum[i], carry = self:add(HalfAdder):addTwo(wire, carry)
    end
    self:load(sum)
end

-- A shift register that feeds some of its bits back, mixed with a stream of others.
local Scrambler = class(Register)

function Scrambler:mixIn(wire, taps)
    local inputs = map(taps, function(tap) return self.output[tap] end)
    table.insert(inputs, wire)
    self:load(table.move(self.output, 1, #self.output - 1, 2, {self:gate(XnorGate, inputs)}))
end

-- Each tick adds a product to its total, subtracts or loads it, or adds a count of the borrows.
local ArithmeticUnit = class(Assembly)

function ArithmeticUnit:build(left, right, code, clock)
    local total = self:add(Register):build(16, clock)
    local borrows = self:add(Counter):build(16, clock)
    local scrambler = self:add(Scrambler):build(16, clock)
    local product = self:add(Multiplier):multiply(left, right)
    local difference, carry = self:add(Subtractor):subtract(total.output, product)
    local addend = self:add(Selector):select(code[1], borrows.output, product)
    local sum = self:add(RippleAdder):addBuses(total.output, addend, Wire.new())
    local other = self:add(Selector):select(code[1], product, difference)
    total:load(self:add(Selector):select(code[2], other, sum))
    local borrow = self:gate(Inverter, {carry})
    borrows:countWhen(borrow)
    local lowBits = table.move(sum, 1, 4, 1, {})
    self.flags = {borrow, self:gate(NorGate, lowBits), self:gate(XorGate, difference)}
    scrambler:mixIn(self.flags[3], {4, 13, 15, 16})
    self.total, self.scrambled = total.output, scrambler.output
    return self
end

-- Feeds the unit random work, and compares its total with plain arithmetic.
local TestBench = class(Assembly)
function TestBench:record(number) self.checksum = (self.checksum * 31 + number) % 1000003 end

function TestBench:init(simulator)
    Assembly.init(self, simulator)
    self.dice = Dice.new(1937)
    self.left, self.right, self.code, self.clock = newBus(8), newBus(8), newBus(2), Wire.new()
    self.unit = self:add(ArithmeticUnit):build(self.left, self.right, self.code, self.clock)
    self.probes = map(self.unit.flags, function(wire) return self:add(Probe):watch(wire) end)
    self.expected, self.borrows, self.checksum = 0, 0, 0
end

function TestBench:stimulate()
    putNumber(self.left, self.dice:below(256))
    putNumber(self.right, self.dice:below(256))
    putNumber(self.code, self.dice:pick({0, 0, 0, 1, 2, 2, 3}))
    local expected, product = self.expected, numberOn(self.left) * numberOn(self.right)
    local outcomes = {expected + product, expected + self.borrows, expected - product, product}
    if expected < product then self.borrows = self.borrows + 1 end
    self.expected = outcomes[numberOn(self.code) + 1] % 65536
end

function TestBench:verify()
    assert(numberOn(self.unit.total) == self.expected, "the circuit miscalculated")
    self:record(self.expected)
    self:record(numberOn(self.unit.scrambled))
end

function TestBench:run(cycles)
    local simulator = self.simulator
    simulator:every(1000, 200, function() self:stimulate() end)
    simulator:every(500, 900, function() self.clock:set(not self.clock.level) end)
    simulator:every(1000, 990, function() self:verify() end)
    simulator:runUntil(cycles * 1000)
    for _, probe in ipairs(self.probes) do self:record(probe.signature) end
    self:record(self:switchings())
    self:record(simulator.scheduled)
    return self.checksum
end

local checksum = TestBench.new(Simulator.new()):run(50)
assert(checksum == 689989)
