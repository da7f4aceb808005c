-- A balanced tree: an AVL map under a mix of insertions, lookups and removals.

local max = math.max

local seed = 42

local function roll(sides)
    seed = seed * 16807 % 2147483647
    return seed % sides + 1
end

local Branch = {}
Branch.__index = Branch

local empty = {height = 0}

function empty:get(key, default) return default end
function empty:without(key) return self end
function empty:each(visit) end

function empty:with(key, value)
    return setmetatable({key = key, value = value, left = self, right = self, height = 1}, Branch)
end

function Branch:tilt() return self.right.height - self.left.height end
function Branch:leftmost() return self.left == empty and self or self.left:leftmost() end

function Branch:setLeft(tree)
    self.left, self.height = tree, max(tree.height, self.right.height) + 1
    return self
end

function Branch:setRight(tree)
    self.right, self.height = tree, max(self.left.height, tree.height) + 1
    return self
end

function Branch:rotatedLeft()
    local pivot = self.right
    return pivot:setLeft(self:setRight(pivot.left))
end

function Branch:rotatedRight()
    local pivot = self.left
    return pivot:setRight(self:setLeft(pivot.right))
end

function Branch:balanced()
    local tilt = self:tilt()
    if tilt > 1 then
        if self.right:tilt() < 0 then self.right = self.right:rotatedRight() end
        return self:rotatedLeft()
    elseif tilt < -1 then
        if self.left:tilt() > 0 then self.left = self.left:rotatedLeft() end
        return self:rotatedRight()
    end
    return self
end

function Branch:get(key, default)
    if key == self.key then return self.value end
    return (key < self.key and self.left or self.right):get(key, default)
end

function Branch:with(key, value)
    if key < self.key then return self:setLeft(self.left:with(key, value)):balanced() end
    if key > self.key then return self:setRight(self.right:with(key, value)):balanced() end
    self.value = value
    return self
end

function Branch:without(key)
    if key < self.key then return self:setLeft(self.left:without(key)):balanced() end
    if key > self.key then return self:setRight(self.right:without(key)):balanced() end
    if self.right == empty then return self.left end
    local heir = self.right:leftmost()
    self.key, self.value = heir.key, heir.value
    return self:setRight(self.right:without(heir.key)):balanced()
end

function Branch:each(visit)
    self.left:each(visit)
    visit(self.key, self.value)
    self.right:each(visit)
end

local tree, total = empty, 0
for n = 1, 35000 do
    tree = tree:with(roll(20000), n)
    for _ = 1, 2 do total = total + tree:get(roll(20000), 0) end
    tree = tree:without(roll(20000))
end
tree:each(function(key, value) total = (total * 31 + key + value) % 1000003 end)
assert(total * 100 + tree.height == 47287216)
