-- Floats in arrays: heat spreads along a rod, from a hot end to a cold one.

local function step(now, next)
    for i = 2, #now - 1 do
        local here = now[i]
        next[i] = here + 0.4 * (now[i - 1] + now[i + 1] - here - here)
    end
    return next, now
end

local now, next = {100.0}, {100.0}
for i = 2, 101 do now[i], next[i] = 0.0, 0.0 end
for _ = 1, 150000 do now, next = step(now, next) end
assert(math.abs(now[26] - 75) < 1e-6)
