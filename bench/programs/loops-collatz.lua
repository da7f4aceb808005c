-- Integer arithmetic and branches: the start of the longest Collatz sequence.

local function bestStartBelow(limit)
    local best, longest = nil, 0
    for start = 1, limit - 1 do
        local n, steps = start, 0
        while n > 1 do
            if n % 2 == 0 then n = n / 2 else n = 3 * n + 1 end
            steps = steps + 1
        end
        if steps > longest then longest, best = steps, start end
    end
    return best
end

assert(bestStartBelow(150000) == 142587)
