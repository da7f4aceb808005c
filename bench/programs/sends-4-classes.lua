-- Sends from one place to 4 receiver classes: prices the items in a mailbag.

local seed = 42

local function roll(sides)
    seed = seed * 16807 % 2147483647
    return seed % sides + 1
end

local function class()
    local methods = {}
    methods.__index = methods
    return methods
end

local Letter, Postcard, Parcel, Packet = class(), class(), class(), class()

function Letter:postageTo(zone) return self.weight * 2 + zone end
function Postcard:postageTo(zone) return self.weight * 3 + zone end
function Parcel:postageTo(zone) return self.weight * 4 + zone end
function Packet:postageTo(zone) return self.weight * 5 + zone end

local Mailbag = class()

function Mailbag.new() return setmetatable({items = {}}, Mailbag) end
function Mailbag:add(item) table.insert(self.items, item) end

function Mailbag:postageTo(zone)
    local items, sum = self.items, 0
    for i = 1, #items do sum = sum + items[i]:postageTo(zone) end
    return sum
end

local kinds = {Letter, Postcard, Parcel, Packet}
local bag = Mailbag.new()
for grams = 1, 200 do bag:add(setmetatable({weight = grams}, kinds[roll(#kinds)])) end

local total = 0
for zone = 1, 40000 do total = total + bag:postageTo(zone) end
assert(total == 162723520000)
