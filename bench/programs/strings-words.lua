-- String keys: splits lines into words, and counts them in a table regardless of case.

local seed = 42

local function roll(sides)
    seed = seed * 16807 % 2147483647
    return seed % sides + 1
end

local syllables = {
    "ka", "lo", "mi", "Ren", "tu", "sha", "ren", "or", "Ka", "vin", "e", "dor", "pli", "us",
}

local function inventWord()
    local parts = {}
    for n = 1, roll(4) do parts[n] = syllables[roll(#syllables)] end
    return table.concat(parts)
end

local function inventLine(vocabulary)
    local words = {}
    for n = 1, 12 do words[n] = vocabulary[roll(roll(#vocabulary))] end
    return table.concat(words, " ")
end

local WordCount = {}
WordCount.__index = WordCount

function WordCount.new() return setmetatable({counts = {}}, WordCount) end

function WordCount:add(word)
    local counts = self.counts
    counts[word] = (counts[word] or 0) + 1
end

function WordCount:addLine(line)
    for word in line:gmatch("%S+") do self:add(word:lower()) end
end

function WordCount:score()
    local sum = 0
    for word, count in pairs(self.counts) do sum = sum + #word * count * count end
    return sum
end

local vocabulary, lines = {}, {}
for n = 1, 5000 do vocabulary[n] = inventWord() end
for n = 1, 2000 do lines[n] = inventLine(vocabulary) end

local total = 0
for _ = 1, 45 do
    local words = WordCount.new()
    for _, line in ipairs(lines) do words:addLine(line) end
    total = total + words:score()
end
assert(total == 535121190)
