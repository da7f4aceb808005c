-- The library's sort with a comparison: ranks runners by time, by age group and by name.

local seed = 42

local function roll(sides)
    seed = seed * 16807 % 2147483647
    return seed % sides + 1
end

local function sorted(list, precedes)
    local copy = table.move(list, 1, #list, 1, {})
    table.sort(copy, precedes)
    return copy
end

local Runner = {}
Runner.__index = Runner

function Runner.new(bib, name, age, seconds)
    return setmetatable({bib = bib, name = name, age = age, seconds = seconds}, Runner)
end

function Runner:beats(other)
    if self.seconds == other.seconds then return self.bib < other.bib end
    return self.seconds < other.seconds
end

local Race = {}
Race.__index = Race

function Race.new() return setmetatable({runners = {}}, Race) end
function Race:enter(runner) self.runners[#self.runners + 1] = runner end
function Race:byTime() return sorted(self.runners, Runner.beats) end
function Race:byName() return sorted(self.runners, function(a, b) return a.name < b.name end) end

function Race:byAge()
    return sorted(self.runners, function(a, b)
        if a.age == b.age then return a:beats(b) end
        return a.age < b.age
    end)
end

local total = 0
for _ = 1, 40 do
    local race = Race.new()
    for bib = 1, 2000 do
        local name = "runner" .. bib * 7919 % 10007
        race:enter(Runner.new(bib, name, 17 + roll(50), 7200 + roll(9000)))
    end
    for _, ranking in ipairs({race:byTime(), race:byAge(), race:byName()}) do
        for _, runner in ipairs(ranking) do total = (total * 31 + runner.bib) % 1000003 end
    end
end
assert(total == 816286)
