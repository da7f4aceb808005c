-- Making and calling closures: counters that own a variable, and composition.

local function counterBy(step)
    local count = 0
    return function(extra)
        count = count + step + extra
        return count
    end
end

local function compose(outer, inner)
    return function(x) return outer(inner(x)) end
end

local total = 0
for step = 1, 800000 do
    local counter = compose(function(x) return x - step end, counterBy(step))
    for extra = 1, 4 do total = total + counter(extra) end
end
assert(total == 3 * 800000 * 800001 + 20 * 800000)
