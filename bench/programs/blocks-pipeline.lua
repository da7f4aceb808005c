-- Closures given to list functions: filter, map and fold.

local function filter(list, accepts)
    local result, count = {}, 0
    for i = 1, #list do
        local each = list[i]
        if accepts(each) then
            count = count + 1
            result[count] = each
        end
    end
    return result
end

local function map(list, transform)
    local result = {}
    for i = 1, #list do result[i] = transform(list[i]) end
    return result
end

local function fold(list, result, combine)
    for i = 1, #list do result = combine(result, list[i]) end
    return result
end

local function scaledSum(numbers, factor)
    local evens = filter(numbers, function(each) return each % 2 == 0 end)
    local scaled = map(evens, function(each) return each * factor end)
    return fold(scaled, 0, function(sum, each) return sum + each end)
end

local numbers, total = {}, 0
for n = 1, 1000 do numbers[n] = n end
for factor = 1, 6000 do total = total + scaledSum(numbers, factor) end
assert(total == 500 * 501 * 6000 * 6001 / 2)
