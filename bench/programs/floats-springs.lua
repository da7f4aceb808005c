-- Floats in small vector objects: a chain of beads on springs swings until it hangs still.

local setmetatable, sqrt = setmetatable, math.sqrt

local function class()
    local methods = {}
    methods.__index = methods
    return methods
end

local Vector = class()

local function vector(x, y, z) return setmetatable({x = x, y = y, z = z}, Vector) end

function Vector.__add(a, b) return vector(a.x + b.x, a.y + b.y, a.z + b.z) end
function Vector.__sub(a, b) return vector(a.x - b.x, a.y - b.y, a.z - b.z) end
function Vector.__mul(a, factor) return vector(a.x * factor, a.y * factor, a.z * factor) end
function Vector:dot(other) return self.x * other.x + self.y * other.y + self.z * other.z end
function Vector:length() return sqrt(self:dot(self)) end

local Bead = class()
local gravity = vector(0.0, -9.8, 0.0)

function Bead.new(position)
    local velocity = vector(0.0, 0.0, 0.0)
    return setmetatable({position = position, velocity = velocity, force = gravity}, Bead)
end

function Bead:push(force) self.force = self.force + force end
function Bead:pull(force) self.force = self.force - force end

function Bead:move(dt)
    self.velocity = self.velocity * 0.995 + self.force * dt
    self.position = self.position + self.velocity * dt
    self.force = gravity
end

local Spring = class()

function Spring.new(start, finish)
    local spring = setmetatable({start = start, finish = finish, stiffness = 980.0}, Spring)
    spring.restLength = spring:span():length()
    return spring
end

function Spring:span() return self.finish.position - self.start.position end

function Spring:act()
    local span = self:span()
    local length = span:length()
    local tension = span * (self.stiffness * (length - self.restLength) / length)
    self.start:push(tension)
    self.finish:pull(tension)
end

local beads, springs = {}, {}
for n = 0, 20 do beads[n + 1] = Bead.new(vector(0.6 * n, 0.0, 0.8 * n)) end
for n = 1, 20 do springs[n] = Spring.new(beads[n], beads[n + 1]) end
for _ = 1, 8000 do
    for _, spring in ipairs(springs) do spring:act() end
    for n = 2, #beads do beads[n]:move(0.01) end
end
assert(math.abs(beads[#beads].position.y + 22.1) < 1e-6)
