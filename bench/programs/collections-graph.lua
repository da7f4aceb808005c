-- Sets and dictionaries: degrees of separation, mutual friends and suggestions in a social graph.

local seed = 42

local function roll(sides)
    seed = seed * 16807 % 2147483647
    return seed % sides + 1
end

local Network = {}
Network.__index = Network

function Network.new() return setmetatable({friends = {}}, Network) end
function Network:add(person) self.friends[person] = {} end

function Network:introduce(person, another)
    if person == another then return end
    self.friends[person][another] = true
    self.friends[another][person] = true
end

function Network:distancesFrom(start)
    local distances, queue, head = {[start] = 0}, {start}, 1
    while queue[head] do
        local person = queue[head]
        local distance = distances[person] + 1
        head = head + 1
        for friend in pairs(self.friends[person]) do
            if not distances[friend] then
                distances[friend] = distance
                queue[#queue + 1] = friend
            end
        end
    end
    return distances
end

function Network:remoteness(person)
    local sum = 0
    for _, distance in pairs(self:distancesFrom(person)) do sum = sum + distance end
    return sum
end

function Network:mutualFriendships(person)
    local circle, sum = self.friends[person], 0
    for friend in pairs(circle) do
        for each in pairs(self.friends[friend]) do
            if circle[each] then sum = sum + 1 end
        end
    end
    return sum
end

function Network:suggestions(person)
    local circle, reached, strangers = self.friends[person], {}, {}
    for friend in pairs(circle) do
        for each in pairs(self.friends[friend]) do reached[each] = true end
    end
    for each in pairs(reached) do
        if each ~= person and not circle[each] then strangers[each] = true end
    end
    return strangers
end

local function size(set)
    local count = 0
    for _ in pairs(set) do count = count + 1 end
    return count
end

local network, people = Network.new(), {}
for n = 1, 4000 do people[n] = {} end
for _, person in ipairs(people) do network:add(person) end
for n, person in ipairs(people) do
    network:introduce(person, people[roll(#people)])
    for _ = 1, 4 do network:introduce(person, people[(n + roll(12) - 1) % #people + 1]) end
end

local total = 0
for n = 1, 80 do total = total + network:remoteness(people[n]) end
for _, person in ipairs(people) do
    total = total + network:mutualFriendships(person) + size(network:suggestions(person))
end
assert(total == 1708132)
