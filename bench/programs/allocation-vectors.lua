-- Small immutable values that die at once.

local Vector = {}
Vector.__index = Vector

function Vector.new(x, y) return setmetatable({x = x, y = y}, Vector) end
function Vector:plus(other) return Vector.new(self.x + other.x, self.y + other.y) end
function Vector:times(factor) return Vector.new(self.x * factor, self.y * factor) end

local position, step = Vector.new(0, 0), Vector.new(1, 2)
for i = 1, 1500000 do position = position:plus(step:times(i)) end
assert(position.y == 1500000 * 1500001)
