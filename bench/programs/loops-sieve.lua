-- Counted and conditional loops over an array: the sieve of Eratosthenes.

local function countPrimes(limit, isPrime)
    local count = 0
    for n = 1, limit do isPrime[n] = true end
    for n = 2, limit do
        if isPrime[n] then
            count = count + 1
            for multiple = n + n, limit, n do isPrime[multiple] = false end
        end
    end
    return count
end

local flags = {}
for _ = 1, 100 do assert(countPrimes(100000, flags) == 9592) end
