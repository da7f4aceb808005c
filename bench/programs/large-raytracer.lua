-- A ray tracer: renders a courtyard of solids, with shadows, mirrors, glass and patterned surfaces.
-- It uses only arithmetic and square roots, which round alike everywhere.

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

local function between(low, high) return (high - low) * roll(1000) / 1000 + low end
local function squared(x) return x * x end

local abs, floor, max, min, sqrt = math.abs, math.floor, math.max, math.min, math.sqrt

local Vector = class()

local function vector(x, y, z) return setmetatable({x = x, y = y, z = z}, Vector) end

function Vector.up() return vector(0.0, 1.0, 0.0) end
function Vector.__add(a, b) return vector(a.x + b.x, a.y + b.y, a.z + b.z) end
function Vector.__sub(a, b) return vector(a.x - b.x, a.y - b.y, a.z - b.z) end
function Vector.__mul(a, factor) return vector(a.x * factor, a.y * factor, a.z * factor) end
function Vector.__unm(a) return a * -1.0 end
function Vector.dot(a, b) return a.x * b.x + a.y * b.y + a.z * b.z end
function Vector:length() return sqrt(self:dot(self)) end
function Vector:normalized() return self * (1 / self:length()) end
function Vector:level() return vector(self.x, 0.0, self.z) end
function Vector:reflectedIn(normal) return self - normal * (2 * self:dot(normal)) end

function Vector.cross(a, b)
    return vector(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
end

local Color = class()

local function rgb(r, g, b) return setmetatable({r = r, g = g, b = b}, Color) end
local function gray(level) return rgb(level, level, level) end
local function channel(level) return floor(sqrt(min(level, 1.0)) * 255) end

function Color.__add(a, b) return rgb(a.r + b.r, a.g + b.g, a.b + b.b) end
function Color.__mul(a, factor) return rgb(a.r * factor, a.g * factor, a.b * factor) end
function Color.filteredBy(a, b) return rgb(a.r * b.r, a.g * b.g, a.b * b.b) end
function Color:mixedWith(other, share) return self * (1 - share) + other * share end
function Color:packed() return (channel(self.r) * 256 + channel(self.g)) * 256 + channel(self.b) end

local Ray = class()

function Ray:new(origin, direction)
    return setmetatable({origin = origin, direction = direction}, self)
end

function Ray:pointAt(distance) return self.origin + self.direction * distance end

local Hit = class()

function Hit:new(solid, ray, distance)
    return setmetatable({solid = solid, ray = ray, distance = distance}, self)
end

function Hit:point()
    if not self.knownPoint then self.knownPoint = self.ray:pointAt(self.distance) end
    return self.knownPoint
end

function Hit:outward()
    if not self.knownOutward then self.knownOutward = self.solid:normalAt(self:point()) end
    return self.knownOutward
end

function Hit:direction() return self.ray.direction end
function Hit:isEntering() return self:outward():dot(self:direction()) < 0 end
function Hit:normal() return self:isEntering() and self:outward() or -self:outward() end
function Hit:colorIn(scene, depth) return self.solid.material:colorOf(self, scene, depth) end

function Hit:reflection()
    return Ray:new(self:point(), self:direction():reflectedIn(self:normal()))
end

local Plain = class()

function Plain:new(color) return setmetatable({color = color}, self) end
function Plain:colorAt() return self.color end

-- Alternates between two other textures.
local Pattern = class()
local Tiles, Stripes, Rings = class(Pattern), class(Pattern), class(Pattern)

function Pattern:new(even, odd) return setmetatable({even = even, odd = odd}, self) end

function Pattern:colorAt(point)
    return (self:bandAt(point) % 2 == 0 and self.even or self.odd):colorAt(point)
end

function Tiles:bandAt(point) return floor(point.x) + floor(point.z) end
function Stripes:bandAt(point) return floor(point.y * 6) end
function Rings:bandAt(point) return floor(point:level():length() * 3) end

-- Glows with its texture's colour, whatever light falls on it.
local Material = class()

function Material:new(texture) return setmetatable({texture = texture}, self) end
function Material:colorOf(hit) return self.texture:colorAt(hit:point()) end

local Matte = class(Material)

function Matte:responseOf(hit, direction, base) return base * hit:normal():dot(direction) end

function Matte:colorOf(hit, scene)
    local base = Material.colorOf(self, hit)
    local sum = base * 0.08
    for _, light in ipairs(scene:lightsOn(hit)) do
        local response = self:responseOf(hit, light:directionFrom(hit:point()), base)
        sum = sum + response:filteredBy(light:colorAt(hit:point()))
    end
    return sum
end

local Glossy = class(Matte)

function Glossy:responseOf(hit, direction, base)
    local alignment = max(hit:reflection().direction:dot(direction), 0.0)
    for _ = 1, 4 do alignment = squared(alignment) end
    return Matte.responseOf(self, hit, direction, base) + gray(alignment)
end

local Mirror = class(Glossy)

function Mirror:reflectance() return 0.7 end

function Mirror:colorOf(hit, scene, depth)
    return Glossy.colorOf(self, hit, scene)
        :mixedWith(scene:colorAlong(hit:reflection(), depth + 1), self:reflectance())
end

local Glass = class(Mirror)

function Glass:reflectance() return 0.9 end

function Glass:colorOf(hit, scene, depth)
    local surface, ray = Mirror.colorOf(self, hit, scene, depth), self:refractionOf(hit)
    return ray and surface:mixedWith(scene:colorAlong(ray, depth + 1), 0.8) or surface
end

-- Gives nil if all of the light is reflected.
function Glass:refractionOf(hit)
    local ratio = hit:isEntering() and 1 / 1.5 or 1.5
    local cosine = -hit:normal():dot(hit:direction())
    local rest = 1 - squared(ratio) * (1 - squared(cosine))
    if rest < 0 then return nil end
    local bend = hit:normal() * (ratio * cosine - sqrt(rest))
    return Ray:new(hit:point(), hit:direction() * ratio + bend)
end

-- Each kind of shape has someHit(ray, test), which stops at a hit that passes the test.
local Shape = class()

function Shape:nearestHit(ray)
    local nearest
    self:someHit(ray, function(hit)
        if not nearest or hit.distance < nearest.distance then nearest = hit end
    end)
    return nearest
end

function Shape:blocks(ray, distance)
    return self:someHit(ray, function(hit) return hit.distance < distance end)
end

-- A crossing very near a ray's origin is the surface that the ray is leaving.
local Solid = class(Shape)

function Solid:new(center, size, material)
    return setmetatable({center = center, size = size, material = material}, self)
end

function Solid:someHit(ray, test)
    return self:someCrossing(ray, function(distance)
        return distance > 0.0001 and test(Hit:new(self, ray, distance))
    end)
end

local Floor = class(Solid)

function Floor:normalAt() return Vector.up() end

function Floor:someCrossing(ray, test)
    return ray.direction.y ~= 0 and test((self.center.y - ray.origin.y) / ray.direction.y)
end

local Disc = class(Floor)

function Disc:someCrossing(ray, test)
    return Floor.someCrossing(self, ray, function(distance)
        return (ray:pointAt(distance) - self.center):length() < self.size and test(distance)
    end)
end

-- The points whose offset from the centre, once it is projected, has the length of the size.
local Quadric = class(Solid)
local Sphere, Egg, Column = class(Quadric), class(Quadric), class(Quadric)

function Quadric:normalAt(point)
    return self:project(self:project(point - self.center)):normalized()
end

function Quadric:someCrossing(ray, test)
    local offset, heading = self:project(ray.origin - self.center), self:project(ray.direction)
    local a, b = heading:dot(heading), offset:dot(heading)
    local discriminant = squared(b) - a * (offset:dot(offset) - squared(self.size))
    if discriminant <= 0 then return false end
    return test((-b - sqrt(discriminant)) / a) or test((-b + sqrt(discriminant)) / a)
end

function Sphere:project(v) return v end
function Egg:project(v) return vector(v.x * 1.4, v.y, v.z * 1.4) end
function Column:project(v) return v:level() * 2.0 end

function Column:someCrossing(ray, test)
    return Quadric.someCrossing(self, ray, function(distance)
        return abs(ray:pointAt(distance).y - self.center.y) < self.size and test(distance)
    end)
end

local Group = class(Shape)

function Group:new() return setmetatable({members = {}}, self) end
function Group:add(shape) table.insert(self.members, shape) end

function Group:someHit(ray, test)
    for _, each in ipairs(self.members) do
        if each:someHit(ray, test) then return true end
    end
    return false
end

-- A group inside a sphere, which most rays miss.
local Cluster = class(Group)

function Cluster:new(center, radius)
    return setmetatable({members = {}, center = center, radius = radius}, self)
end

function Cluster:someHit(ray, test) return self:isNear(ray) and Group.someHit(self, ray, test) end

function Cluster:isNear(ray)
    local offset = self.center - ray.origin
    local along = max(offset:dot(ray.direction), 0.0)
    return offset:dot(offset) - squared(along) < squared(self.radius)
end

local Light = class()

function Light:colorAt() return self.color end

function Light:reaches(hit, shape)
    local direction = self:directionFrom(hit:point())
    return direction:dot(hit:normal()) > 0
        and not shape:blocks(Ray:new(hit:point(), direction), self:distanceTo(hit:point()))
end

local Sun = class(Light)

function Sun:new(direction, color)
    return setmetatable({direction = direction:normalized(), color = color}, self)
end

function Sun:directionFrom() return self.direction end
function Sun:distanceTo() return math.huge end

local Lamp = class(Light)

function Lamp:new(position, color)
    return setmetatable({position = position, color = color}, self)
end

function Lamp:directionFrom(point) return (self.position - point):normalized() end
function Lamp:distanceTo(point) return (self.position - point):length() end
function Lamp:colorAt(point) return self.color * (40 / (20 + squared(self:distanceTo(point)))) end

-- Shines straight down.
local Spotlight = class(Lamp)

function Spotlight:colorAt(point)
    return Lamp.colorAt(self, point) * squared(self:directionFrom(point).y)
end

function Spotlight:reaches(hit, shape)
    return self:directionFrom(hit:point()).y > 0.8 and Lamp.reaches(self, hit, shape)
end

local Scene = class()

function Scene:new(shapes, lights) return setmetatable({shapes = shapes, lights = lights}, self) end

function Scene:skyAlong(ray)
    return gray(0.8):mixedWith(rgb(0.2, 0.4, 0.9), abs(ray.direction.y))
end

function Scene:lightsOn(hit)
    local lights = {}
    for _, each in ipairs(self.lights) do
        if each:reaches(hit, self.shapes) then lights[#lights + 1] = each end
    end
    return lights
end

function Scene:colorAlong(ray, depth)
    if depth > 3 then return self:skyAlong(ray) end
    local hit = self.shapes:nearestHit(ray)
    return hit and hit:colorIn(self, depth) or self:skyAlong(ray)
end

local Camera = class()

function Camera:new(eye, target)
    local forward = (target - eye):normalized()
    local right = Vector.up():cross(forward):normalized()
    local up = forward:cross(right)
    return setmetatable({eye = eye, forward = forward, right = right, up = up}, self)
end

function Camera:rayAt(x, y)
    return Ray:new(self.eye, (self.forward + self.right * x + self.up * y):normalized())
end

-- Gives rows of colours.
function Camera:render(scene, width, height)
    local rows = {}
    for row = 1, height do
        local colors = {}
        for column = 1, width do
            local ray = self:rayAt((column - width / 2) / width, (height / 2 - row) / width)
            colors[column] = scene:colorAlong(ray, 0)
        end
        rows[row] = colors
    end
    return rows
end

local function anyColor() return rgb(between(0.1, 1), between(0.1, 1), between(0.1, 1)) end
local function anyPlain() return Plain:new(anyColor()) end
local function anyOffset() return vector(between(-1, 1), between(-0.4, 0.8), between(-1, 1)) end

local function anyTexture()
    if roll(2) == 1 then return anyPlain() end
    return pick({Tiles, Stripes, Rings}):new(anyPlain(), anyTexture())
end

local function anyMaterial()
    return pick({Material, Matte, Matte, Glossy, Glossy, Mirror, Glass}):new(anyTexture())
end

local function clusterAt(center)
    local cluster = Cluster:new(center, 2.5)
    for _ = 1, 5 do
        local kind = pick({Sphere, Sphere, Egg, Column, Disc})
        cluster:add(kind:new(center + anyOffset(), between(0.3, 0.7), anyMaterial()))
    end
    return cluster
end

local function courtyard()
    local shapes = Group:new()
    shapes:add(Floor:new(vector(0.0, 0.0, 0.0), 0.0, Glossy:new(Tiles:new(anyPlain(), anyPlain()))))
    for _, x in ipairs({-4.0, 0.0, 4.0}) do
        for _, z in ipairs({-2.5, 2.5}) do shapes:add(clusterAt(vector(x, 1.0, z))) end
    end
    return Scene:new(shapes, {
        Sun:new(vector(-1.0, 2.0, -1.0), anyColor()),
        Lamp:new(vector(5.0, 4.0, -3.0), anyColor()),
        Spotlight:new(Vector.up() * 6.0, anyColor()),
    })
end

local total = 0
for _, x in ipairs({-6.0, -2.0, 2.0, 6.0}) do
    local camera = Camera:new(vector(x, 4.0, -9.0), Vector.up())
    for _, row in ipairs(camera:render(courtyard(), 112, 84)) do
        for _, color in ipairs(row) do total = (total * 31 + color:packed()) % 1000000007 end
    end
end
assert(total == 760256702)
