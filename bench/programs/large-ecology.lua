-- An ecology: plants, grazers and hunters live on a grid through the seasons, and are counted.

local abs, floor, max, min = math.abs, math.floor, math.max, math.min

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

local function filter(list, accepts)
    local kept = {}
    for _, item in ipairs(list) do
        if accepts(item) then kept[#kept + 1] = item end
    end
    return kept
end

local function findAnimal(cells, test, subject)
    for _, cell in ipairs(cells) do
        if cell.animal and test(subject, cell.animal) then return cell.animal end
    end
end

local function isFree(cell) return cell:isFree() end
local function isAlive(organism) return organism.isAlive end
local function hunts(animal, other) return animal:hunts(other) end
local function fears(animal, other) return other:hunts(animal) end
local function isKin(animal, other) return animal:species() == other:species() end

local Cell = class()
function Cell:init() self.plant, self.animal = false, false end
function Cell:isFree() return not self.animal end
function Cell:isBare() return not self.plant end
function Cell:freeNeighbours() return filter(self.neighbours, isFree) end
function Cell:effort() return 1.0 end
function Cell:cover() return 0 end

function Cell:countNearby(test, subject)
    local count = 0
    for _, cell in ipairs(self.neighbours) do
        if cell.animal and test(subject, cell.animal) then count = count + 1 end
    end
    return count
end

local Meadow = class(Cell)
function Meadow:fertility() return 1.0 end

local Wood = class(Meadow)
function Wood:fertility() return 0.7 end
function Wood:cover() return 35 end

local Marsh = class(Cell)
function Marsh:fertility() return 1.3 end
function Marsh:effort() return 1.8 end
function Marsh:cover() return 15 end

local Lake = class(Marsh)
function Lake:fertility() return 0.0 end
function Lake:isFree() return false end
function Lake:isBare() return false end

local Organism = class()
function Organism:species() return getmetatable(self) end
function Organism:gain(amount) self.energy = min(self.energy + amount, self:capacity()) end
function Organism:spend(amount) self.energy = self.energy - amount end

function Organism:init(world, cell, energy)
    self.world, self.energy, self.age, self.isAlive = world, energy, 0, true
    self:settleIn(cell)
    table.insert(world.organisms, self)
end

function Organism:step()
    self.age = self.age + 1
    if self.age > self:lifespan() then return self:die("age") end
    self:live()
    if self.energy <= 0 then self:die("hunger") end
end

function Organism:die(cause)
    self.isAlive = false
    self:leave()
    self.world.records[self:species()]:noteDeath(self, cause)
end

local Plant = class(Organism)
function Plant:settleIn(cell) self.cell, cell.plant = cell, self end
function Plant:leave() self.cell.plant = false end
function Plant:isRipe() return self.energy > self:capacity() * 0.5 end

function Plant:live()
    self:gain(self:growth() * self.cell:fertility() * self.world:sunlight())
    if self:isRipe() and self.world:chance(self:spread()) then self:seed() end
end

function Plant:seed()
    local target = self.world.dice:pick(self.cell.neighbours)
    if target:isBare() then self:species().new(self.world, target, 1.0) end
end

function Plant:yield(appetite)
    local bite = min(appetite, self.energy)
    self:spend(bite)
    if self.energy <= 0 then self:die("grazing") end
    return bite
end

local Grass = class(Plant)
function Grass:lifespan() return 60 end
function Grass:capacity() return 6.0 end
function Grass:growth() return 0.6 end
function Grass:spread() return 25 end

local Shrub = class(Plant)
function Shrub:lifespan() return 200 end
function Shrub:capacity() return 16.0 end
function Shrub:growth() return 0.4 end
function Shrub:spread() return 6 end

local Bramble = class(Shrub)
function Bramble:spread() return 4 end
function Bramble:yield(appetite) return Shrub.yield(self, appetite * 0.5) end

-- An animal follows the first of its behaviours that finds something to do.
local Behaviour = class()

function Behaviour:moveToBest(animal, rate)
    local best, highest = nil, -math.huge
    for _, cell in ipairs(animal.cell:freeNeighbours()) do
        local rating = rate(cell, animal)
        if rating > highest then best, highest = cell, rating end
    end
    if best then animal:moveTo(best) end
    return best ~= nil
end

local function safety(cell, animal) return cell:cover() - 50 * cell:countNearby(fears, animal) end
local function whim(_, animal) return animal.world:roll() end
local function company(cell, animal) return cell:countNearby(isKin, animal) end
local function fodder(cell) return cell.plant and cell.plant.energy or 0.0 end
local function game(cell, animal) return cell:countNearby(hunts, animal) end

local Flee = class(Behaviour)

function Flee:guide(animal)
    return animal.cell:countNearby(fears, animal) > 0 and self:moveToBest(animal, safety)
end

local Breed = class(Behaviour)

function Breed:guide(animal, world)
    if not (animal:isFertile() and world:chance(animal:fecundity())) then return false end
    local nests = animal.cell:freeNeighbours()
    if #nests > 0 then animal:giveBirthIn(world.dice:pick(nests)) end
    return #nests > 0
end

local Wander = class(Behaviour)
function Wander:guide(animal) return self:moveToBest(animal, whim) end

local Herd = class(Wander)

function Herd:guide(animal, world)
    if world:chance(30) then return Wander.guide(self, animal) end
    return self:moveToBest(animal, company)
end

local Feed = class(Behaviour)
function Feed:guide(animal, world) return animal:isHungry() and self:feed(animal, world) end

local Graze = class(Feed)

function Graze:feed(animal)
    local plant = animal.cell.plant
    if plant then animal:gain(plant:yield(animal:appetite())) end
    return plant
end

local Forage = class(Feed)

function Forage:feed(animal)
    for _, cell in ipairs(animal.cell.neighbours) do
        if cell.plant then return self:moveToBest(animal, fodder) end
    end
    return false
end

local Pounce = class(Feed)

function Pounce:feed(animal, world)
    local prey = findAnimal(animal.cell.neighbours, hunts, animal)
    if prey and world:roll() + prey.cell:cover() < 45.0 * animal.vigour / prey.vigour then
        prey:die("hunting")
        animal:gain(prey.energy * 0.8)
        animal:moveTo(prey.cell)
    end
    return prey ~= nil
end

local Stalk = class(Feed)

function Stalk:feed(animal)
    return findAnimal(animal.cell.surroundings, hunts, animal) and self:moveToBest(animal, game)
end

-- Vigour is inherited. It helps in a chase, and costs energy.
local Animal = class(Organism)
function Animal:settleIn(cell) self.cell, cell.animal = cell, self end
function Animal:leave() self.cell.animal = false end
function Animal:capacity() return 12.0 * self:bulk() end
function Animal:appetite() return 1.5 * self:bulk() end
function Animal:lifespan() return 40 * self:bulk() end
function Animal:upkeep() return 0.2 * self:bulk() * self.vigour end
function Animal:isHungry() return self.energy < self:capacity() * 0.8 end
function Animal:hunts() return false end

function Animal:init(world, cell, energy)
    Organism.init(self, world, cell, energy)
    self.vigour = 1.0
end

function Animal:isFertile()
    return self.age > 3 * self:bulk() and self.energy > self:capacity() * 0.6
end

function Animal:moveTo(cell)
    self:leave()
    self:settleIn(cell)
    self:spend(0.2 * cell:effort())
end

function Animal:live()
    self:spend(self:upkeep())
    for _, behaviour in ipairs(self.behaviours) do
        if behaviour:guide(self, self.world) then return end
    end
end

function Animal:giveBirthIn(cell)
    local share = self.energy * 0.4
    self:spend(share)
    local child = self:species().new(self.world, cell, share)
    child.vigour = self.vigour * (0.901 + self.world:roll() * 0.002)
end

local Grazer = class(Animal)
Grazer.behaviours = {Flee.new(), Breed.new(), Graze.new(), Forage.new(), Wander.new()}

local Rabbit = class(Grazer)
function Rabbit:bulk() return 1 end
function Rabbit:fecundity() return 30 end

local Deer = class(Grazer)
Deer.behaviours = {Flee.new(), Breed.new(), Graze.new(), Forage.new(), Herd.new()}
function Deer:bulk() return 3 end
function Deer:fecundity() return 10 end

local Hunter = class(Animal)
Hunter.behaviours = {Breed.new(), Pounce.new(), Stalk.new(), Wander.new()}
function Hunter:upkeep() return Animal.upkeep(self) * 0.5 end
function Hunter:hunts(other) return other:bulk() < self:bulk() end

local Fox = class(Hunter)
function Fox:bulk() return 2 end
function Fox:fecundity() return 10 end

local Wolf = class(Hunter)
function Wolf:bulk() return 4 end
function Wolf:fecundity() return 4 end

local Bear = class(Wolf)
Bear.behaviours = {Breed.new(), Pounce.new(), Graze.new(), Forage.new(), Wander.new()}
function Bear:bulk() return 6 end
function Bear:fecundity() return 1 end
function Bear:appetite() return 1.0 end

-- A running mean and deviation.
local Series = class()
function Series:init() self.count, self.mean, self.squares = 0, 0.0, 0.0 end
function Series:deviation() return math.sqrt(self.squares / max(self.count, 1)) end

function Series:add(number)
    local change = number - self.mean
    self.count = self.count + 1
    self.mean = self.mean + change / self.count
    self.squares = self.squares + change * (number - self.mean)
end

-- What is known of one species.
local Record = class()

function Record:init()
    self.numbers, self.energies, self.lifetimes = Series.new(), Series.new(), Series.new()
    self.deaths = {age = 0, hunger = 0, grazing = 0, hunting = 0}
end

function Record:noteDeath(organism, cause)
    self.lifetimes:add(organism.age)
    self.deaths[cause] = self.deaths[cause] + 1
end

function Record:survey(members)
    self.numbers:add(#members)
    for _, member in ipairs(members) do self.energies:add(member.energy) end
end

function Record:eachFigure(visit)
    for _, series in ipairs({self.numbers, self.energies, self.lifetimes}) do
        visit(series.count)
        visit(floor(series.mean * 1000))
        visit(floor(series:deviation() * 1000))
    end
    for _, cause in ipairs({"age", "hunger", "grazing", "hunting"}) do visit(self.deaths[cause]) end
end

local WIDTH = 40
local TERRAINS = {Meadow, Meadow, Meadow, Meadow, Wood, Wood, Marsh, Lake}
local SPECIES = {Grass, Shrub, Bramble, Rabbit, Deer, Fox, Wolf, Bear}

-- A square of cells whose opposite edges meet.
local World = class()
function World:at(x, y) return self.cells[y % WIDTH * WIDTH + x % WIDTH + 1] end
function World:roll() return self.dice:below(100) end
function World:chance(percent) return self:roll() < percent end
function World:sunlight() return 0.4 + abs(self.day % 80 - 40) * 0.025 end

function World:init()
    self.dice, self.day, self.organisms, self.records, self.cells = Dice.new(1859), 0, {}, {}, {}
    for _, species in ipairs(SPECIES) do self.records[species] = Record.new() end
    for i = 1, WIDTH * WIDTH do self.cells[i] = self.dice:pick(TERRAINS).new() end
    for i, cell in ipairs(self.cells) do
        cell.neighbours, cell.surroundings = self:ring(1, i - 1), self:ring(2, i - 1)
    end
    for _ = 1, 60 do self:welcomeMigrants() end
end

function World:ring(radius, place)
    local ring = {}
    for y = -radius, radius do
        for x = -radius, radius do
            if max(abs(x), abs(y)) == radius then
                ring[#ring + 1] = self:at(place % WIDTH + x, floor(place / WIDTH) + y)
            end
        end
    end
    return ring
end

function World:welcomeMigrants()
    for _, species in ipairs(SPECIES) do
        local cell = self.dice:pick(self.cells)
        if cell:isFree() and cell:isBare() then species.new(self, cell, 6.0) end
    end
end

function World:survey()
    local groups = {}
    for _, species in ipairs(SPECIES) do groups[species] = {} end
    for _, each in ipairs(self.organisms) do table.insert(groups[each:species()], each) end
    for _, species in ipairs(SPECIES) do self.records[species]:survey(groups[species]) end
end

function World:step()
    self.day = self.day + 1
    local organisms = self.organisms
    for i = 1, #organisms do
        if organisms[i].isAlive then organisms[i]:step() end
    end
    self.organisms = filter(organisms, isAlive)
    if self.day % 5 == 0 then
        self:survey()
        self:welcomeMigrants()
    end
end

local world, checksum = World.new(), 0
for _ = 1, 700 do world:step() end
for _, species in ipairs(SPECIES) do
    world.records[species]:eachFigure(function(figure)
        checksum = (checksum * 31 + figure) % 1000003
    end)
end
assert(checksum == 502710)
