-- Polymorphic sends: evaluates a tree that has four classes of node.

local function class()
    local methods = {}
    methods.__index = methods
    return methods
end

local Constant, Unknown, Sum, Product = class(), class(), class(), class()

function Constant:valueAt(x) return self.number end
function Unknown:valueAt(x) return x end
function Sum:valueAt(x) return self.left:valueAt(x) + self.right:valueAt(x) end
function Product:valueAt(x) return self.left:valueAt(x) * self.right:valueAt(x) end

local function operation(kind, left, right)
    return setmetatable({left = left, right = right}, kind)
end

local function tree(depth)
    if depth == 0 then
        return operation(Product, setmetatable({number = 3}, Constant), setmetatable({}, Unknown))
    end
    return operation(Sum, tree(depth - 1), tree(depth - 1))
end

local root, total = tree(8), 0
for x = 1, 15000 do total = total + root:valueAt(x) end
assert(total == 256 * 3 * 15000 * 15001 / 2)
