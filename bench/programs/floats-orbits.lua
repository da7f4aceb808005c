-- Floats in objects: five bodies pull on one another, and their momentum must not change.

local sqrt = math.sqrt

local Body = {}
Body.__index = Body

function Body.new(mass, x, speed)
    return setmetatable({x = x, y = 0.0, vx = 0.0, vy = speed, mass = mass}, Body)
end

function Body:fallTowards(other, dt)
    local dx, dy = other.x - self.x, other.y - self.y
    local squared = dx * dx + dy * dy
    local pull = dt * other.mass / (squared * sqrt(squared))
    self.vx = self.vx + dx * pull
    self.vy = self.vy + dy * pull
end

function Body:move(dt)
    self.x = self.x + self.vx * dt
    self.y = self.y + self.vy * dt
end

local function step(bodies, dt)
    for _, body in ipairs(bodies) do
        for _, other in ipairs(bodies) do
            if body ~= other then body:fallTowards(other, dt) end
        end
    end
    for _, body in ipairs(bodies) do body:move(dt) end
end

local function momentum(bodies)
    local sum = 0.0
    for _, body in ipairs(bodies) do sum = sum + body.mass * body.vy end
    return sum
end

local bodies = {Body.new(1.0, 0.0, 0.0)}
for n = 1, 4 do bodies[n + 1] = Body.new(0.0001, 1.0 * n * n, 1.0 / n) end

local before = momentum(bodies)
for _ = 1, 120000 do step(bodies, 0.001) end
assert(math.abs(momentum(bodies) - before) < 1e-12 and math.abs(bodies[5].y - 15.2373) < 0.001)
