-- Many trees that die young, beside one that lives throughout.

local function tree(depth)
    if depth == 0 then return {} end
    return {left = tree(depth - 1), right = tree(depth - 1)}
end

local function count(node)
    if not node.left then return 1 end
    return 1 + count(node.left) + count(node.right)
end

local lasting = tree(16)
for _ = 1, 250 do assert(count(tree(12)) == 8191) end
assert(count(lasting) == 131071)
