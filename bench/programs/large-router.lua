-- A journey planner: lays out a road network, and finds routes for several kinds of traveller with
-- several search strategies, while the traffic changes.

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

local floor = math.floor

-- A binary heap of elements that have a method precedes.
local PriorityQueue = class()

function PriorityQueue:new() return setmetatable({elements = {}}, self) end
function PriorityQueue:isEmpty() return #self.elements == 0 end
function PriorityQueue:isBefore(i, j) return self.elements[i]:precedes(self.elements[j]) end

function PriorityQueue:swap(i, j)
    local elements = self.elements
    elements[i], elements[j] = elements[j], elements[i]
end

function PriorityQueue:add(element)
    table.insert(self.elements, element)
    self:raise(#self.elements)
end

function PriorityQueue:removeFirst()
    self:swap(1, #self.elements)
    local first = table.remove(self.elements)
    self:lower(1)
    return first
end

function PriorityQueue:raise(index)
    while index > 1 do
        local parent = floor(index / 2)
        if not self:isBefore(index, parent) then break end
        self:swap(index, parent)
        index = parent
    end
end

function PriorityQueue:lower(index)
    local size = #self.elements
    while index * 2 <= size do
        local child = index * 2
        if child < size and self:isBefore(child + 1, child) then child = child + 1 end
        if not self:isBefore(child, index) then break end
        self:swap(index, child)
        index = child
    end
end

local Point = class()

local function point(x, y) return setmetatable({x = x, y = y}, Point) end

function Point.__add(a, b) return point(a.x + b.x, a.y + b.y) end
function Point.__sub(a, b) return point(a.x - b.x, a.y - b.y) end
function Point.__mul(a, factor) return point(a.x * factor, a.y * factor) end

-- Positions are in metres, and times in seconds.
local Junction = class()
local Roundabout, TrafficLights = class(Junction), class(Junction)

function Junction:new(number, position)
    return setmetatable({number = number, position = position, roads = {}}, self)
end

function Junction:distanceTo(other)
    local offset = other.position - self.position
    return floor(math.sqrt(offset.x * offset.x + offset.y * offset.y))
end

function Junction:delay() return 0 end
function Roundabout:delay() return 4 end
function TrafficLights:delay() return #self.roads * 6 end

local Road = class()
local Street, MainRoad = class(Road), class(Road)
local OneWayStreet, Lane, Motorway = class(Street), class(Street), class(MainRoad)
local CyclePath, TollRoad = class(Lane), class(Motorway)

function Road:new(start, finish)
    local length = start:distanceTo(finish) + 1
    local road = setmetatable({start = start, finish = finish, length = length, traffic = 0}, self)
    table.insert(start.roads, road)
    table.insert(finish.roads, road)
    return road
end

function Road:across(junction) return junction == self.start and self.finish or self.start end
function Road:leadsFrom() return true end
function Road:toll() return 0 end
function Road:takesMotors() return true end
function Road:takesLorries() return self:takesMotors() end
function Road:takesBicycles() return true end
function Road:waitingTime() return floor(self.traffic / self:lanes()) end
function Road:lanes() return 1 end
function Road:carry(vehicles) self.traffic = self.traffic + vehicles end
function Road:ease() self.traffic = floor(self.traffic * 2 / 3) end

function Street:speedLimit() return 13 end
function OneWayStreet:leadsFrom(junction) return junction == self.start end
function Lane:speedLimit() return 8 end
function Lane:takesLorries() return false end
function CyclePath:takesMotors() return false end
function CyclePath:waitingTime() return 0 end

function MainRoad:speedLimit() return 22 end
function MainRoad:lanes() return 2 end
function Motorway:speedLimit() return 33 end
function Motorway:lanes() return 3 end
function Motorway:takesBicycles() return false end
function TollRoad:toll() return floor(self.length / 40) end
function TollRoad:waitingTime() return Motorway.waitingTime(self) + 10 end

-- Gives each road a cost, which is never below the estimate for the same distance.
local Traveller = class()
local Cyclist, Motorist = class(Traveller), class(Traveller)
local ThriftyMotorist = class(Motorist)
local LorryDriver = class(ThriftyMotorist)

function Traveller:new() return setmetatable({}, self) end
function Traveller:speedOn(road) return math.min(road:speedLimit(), self:topSpeed()) end
function Traveller:timeOn(road) return floor(road.length / self:speedOn(road)) + 1 end
function Traveller:costOf(road, junction) return self:timeOn(road) + junction:delay() end
function Traveller:estimateFor(distance) return floor(distance / self:topSpeed()) end
function Traveller:bulk() return 0 end

function Cyclist:topSpeed() return 6 end
function Cyclist:mayUse(road) return road:takesBicycles() end
function Cyclist:fearOf(road) return road:takesMotors() and road:speedLimit() or 0 end

function Cyclist:costOf(road, junction)
    return Traveller.costOf(self, road, junction) + self:fearOf(road)
end

function Motorist:topSpeed() return 33 end
function Motorist:bulk() return 6 end
function Motorist:mayUse(road) return road:takesMotors() end
function Motorist:timeOn(road) return Traveller.timeOn(self, road) + road:waitingTime() end

function ThriftyMotorist:costOf(road, junction)
    return Motorist.costOf(self, road, junction) + road:toll() * 3
end

function LorryDriver:topSpeed() return 24 end
function LorryDriver:bulk() return ThriftyMotorist.bulk(self) * 3 end
function LorryDriver:mayUse(road) return road:takesLorries() end

-- A way to a junction, which is another route and one more road.
local Route = class()

function Route:new(junction, cost, road, previous)
    return setmetatable({junction = junction, cost = cost, road = road, previous = previous}, self)
end

function Route:along(road, traveller)
    local junction = road:across(self.junction)
    return Route:new(junction, self.cost + traveller:costOf(road, junction), road, self)
end

function Route:roads()
    if not self.previous then return {} end
    local roads = self.previous:roads()
    roads[#roads + 1] = self.road
    return roads
end

-- Of two with the same priority, the one that was found first goes first.
local Candidate = class()

function Candidate:new(route, priority, serial)
    return setmetatable({route = route, priority = priority, serial = serial}, self)
end

function Candidate:precedes(other)
    if self.priority == other.priority then return self.serial < other.serial end
    return self.priority < other.priority
end

-- Subclasses keep the frontier, and so choose which route is extended next.
local Search = class()

function Search:new(traveller, goal)
    local search = {traveller = traveller, goal = goal, best = {}, settled = {}, effort = 0}
    setmetatable(search, self):clearFrontier()
    return search
end

function Search:isGoal(junction) return junction == self.goal end
function Search:improves(route) return not self.best[route.junction] end

-- Gives nil if there is none.
function Search:routeFrom(start)
    self:consider(Route:new(start, 0))
    while not self:isExhausted() do
        local route = self:takeNext()
        if self:isGoal(route.junction) then return route end
        if not self.settled[route.junction] then self:extend(route) end
    end
    return nil
end

function Search:roadsFrom(junction)
    local roads = {}
    for _, road in ipairs(junction.roads) do
        if road:leadsFrom(junction) and self.traveller:mayUse(road) then
            roads[#roads + 1] = road
        end
    end
    return roads
end

function Search:extend(route)
    self.settled[route.junction] = true
    self.effort = self.effort + 1
    for _, road in ipairs(self:roadsFrom(route.junction)) do
        self:consider(route:along(road, self.traveller))
    end
end

function Search:consider(route)
    if not self:improves(route) then return end
    self.best[route.junction] = route
    self:postpone(route)
end

local FewestRoads = class(Search)

function FewestRoads:clearFrontier() self.queue, self.taken = {}, 0 end
function FewestRoads:isExhausted() return self.taken == #self.queue end
function FewestRoads:postpone(route) table.insert(self.queue, route) end

function FewestRoads:takeNext()
    self.taken = self.taken + 1
    return self.queue[self.taken]
end

local CheapestFirst = class(Search)

function CheapestFirst:clearFrontier() self.queue, self.count = PriorityQueue:new(), 0 end
function CheapestFirst:isExhausted() return self.queue:isEmpty() end
function CheapestFirst:takeNext() return self.queue:removeFirst().route end
function CheapestFirst:priorityOf(route) return route.cost end

function CheapestFirst:improves(route)
    local known = self.best[route.junction]
    return not known or route.cost < known.cost
end

function CheapestFirst:postpone(route)
    self.count = self.count + 1
    self.queue:add(Candidate:new(route, self:priorityOf(route), self.count))
end

-- Stops at the goal, or at any junction with a charging point.
local NearestCharger = class(CheapestFirst)

function NearestCharger:isGoal(junction)
    return junction.number % 97 == 0 or CheapestFirst.isGoal(self, junction)
end

local AStar = class(CheapestFirst)
local WeightedAStar, Greedy = class(AStar), class(AStar)

function AStar:estimateFrom(junction)
    return self.traveller:estimateFor(junction:distanceTo(self.goal))
end

function AStar:priorityOf(route)
    return CheapestFirst.priorityOf(self, route) + self:estimateFrom(route.junction)
end

function WeightedAStar:estimateFrom(junction) return AStar.estimateFrom(self, junction) * 2 end
function Greedy:priorityOf(route) return self:estimateFrom(route.junction) end

-- A stretch of a journey on one kind of road.
local Leg = class()

function Leg:new(kind) return setmetatable({kind = kind, length = 0}, self) end
function Leg:continuesOn(road) return getmetatable(road) == self.kind end
function Leg:add(road) self.length = self.length + road.length end

local Itinerary = class()

function Itinerary:new(roads)
    local itinerary = setmetatable({roads = roads, legs = {}}, self)
    for _, road in ipairs(roads) do itinerary:legFor(road):add(road) end
    return itinerary
end

function Itinerary:legFor(road)
    local legs = self.legs
    if #legs == 0 or not legs[#legs]:continuesOn(road) then
        legs[#legs + 1] = Leg:new(getmetatable(road))
    end
    return legs[#legs]
end

function Itinerary:digest()
    local tolls, longestLeg = 0, 0
    for _, road in ipairs(self.roads) do tolls = tolls + road:toll() end
    for _, leg in ipairs(self.legs) do longestLeg = math.max(longestLeg, leg.length) end
    return #self.legs + tolls + longestLeg
end

function Itinerary:travelBy(traveller)
    for _, road in ipairs(self.roads) do road:carry(traveller:bulk()) end
end

local SIDE = 30
local SIDE_ROADS = {Street, Street, Street, Street, OneWayStreet, Lane, CyclePath, false}

local function kindOnLine(line) return line % 5 == 0 and MainRoad or pick(SIDE_ROADS) end

local function eachPlace(step, action)
    for y = 0, SIDE - 1, step do
        for x = 0, SIDE - 1, step do action(point(x, y)) end
    end
end

-- A bent grid of streets with some gaps, main roads on every fifth line, and motorways above.
local Network = class()

function Network:new()
    local network = setmetatable({junctions = {}, roads = {}}, self)
    eachPlace(1, function(place) network:addJunctionAt(place) end)
    eachPlace(1, function(place)
        network:link(place, place + point(1, 0), kindOnLine(place.y))
        network:link(place, place + point(0, 1), kindOnLine(place.x))
    end)
    eachPlace(5, function(place)
        local other = place + pick({point(5, 0), point(0, 5), point(5, 5)})
        network:link(place, other, pick({Motorway, Motorway, TollRoad}))
    end)
    return network
end

function Network:junctionAt(place) return self.junctions[place.y * SIDE + place.x + 1] end

function Network:addJunctionAt(place)
    local kind = pick({Junction, Junction, Roundabout, TrafficLights})
    local number = #self.junctions + 1
    self.junctions[number] = kind:new(number, place * 400 + point(roll(250), roll(250)))
end

function Network:link(place, other, kind)
    if not kind or math.max(other.x, other.y) >= SIDE then return end
    table.insert(self.roads, kind:new(self:junctionAt(place), self:junctionAt(other)))
end

function Network:ease()
    for _, road in ipairs(self.roads) do road:ease() end
end

local STRATEGIES = {FewestRoads, CheapestFirst, NearestCharger, AStar, WeightedAStar, Greedy}
local travellers = {Cyclist:new(), Motorist:new(), ThriftyMotorist:new(), LorryDriver:new()}
local network = Network:new()
local total = 0

local function note(number) total = (total * 31 + number) % 1000000007 end

local function routesFor(traveller, start, goal)
    local routes = {}
    for _, strategy in ipairs(STRATEGIES) do
        local search = strategy:new(traveller, goal)
        routes[#routes + 1] = search:routeFrom(start)
        note(search.effort)
    end
    return routes
end

local function planJourney()
    local traveller = pick(travellers)
    local start, goal = pick(network.junctions), pick(network.junctions)
    local best
    for _, route in ipairs(routesFor(traveller, start, goal)) do
        note(route.cost)
        if route.junction == goal and (not best or route.cost < best.cost) then best = route end
    end
    if not best then return end
    local itinerary = Itinerary:new(best:roads())
    itinerary:travelBy(traveller)
    note(itinerary:digest())
end

for _ = 1, 10 do
    for _ = 1, 20 do planJourney() end
    network:ease()
end
assert(total == 828594744)
