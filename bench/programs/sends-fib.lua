-- Recursive sends to one receiver.

local Fibonacci = {}
Fibonacci.__index = Fibonacci

function Fibonacci:of(n)
    if n < 2 then return n end
    return self:of(n - 1) + self:of(n - 2)
end

assert(setmetatable({}, Fibonacci):of(34) == 5702887)
