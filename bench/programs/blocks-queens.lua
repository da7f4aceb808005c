-- Closures as control flow: counts the ways to place ten queens, searching with any().

local abs = math.abs

local function any(list, accepts)
    for i = 1, #list do
        if accepts(list[i]) then return true end
    end
    return false
end

local function isAttacked(columns, column)
    local distance = #columns + 1
    return any(columns, function(other)
        distance = distance - 1
        return other == column or abs(other - column) == distance
    end)
end

local function eachSolution(columns, n, visit)
    if #columns == n then return visit() end
    for column = 1, n do
        if not isAttacked(columns, column) then
            columns[#columns + 1] = column
            eachSolution(columns, n, visit)
            columns[#columns] = nil
        end
    end
end

for _ = 1, 2 do
    local count = 0
    eachSolution({}, 10, function() count = count + 1 end)
    assert(count == 724)
end
