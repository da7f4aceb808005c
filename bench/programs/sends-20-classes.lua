-- Sends from one place to 20 receiver classes: prices the items in a mailbag.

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
local Tube, Crate, Pallet, Barrel = class(), class(), class(), class()
local Sack, Envelope, Carton, Bundle = class(), class(), class(), class()
local Trunk, Hamper, Drum, Reel = class(), class(), class(), class()
local Satchel, Flask, Basket, Chest = class(), class(), class(), class()

function Letter:postageTo(zone) return self.weight * 2 + zone end
function Postcard:postageTo(zone) return self.weight * 3 + zone end
function Parcel:postageTo(zone) return self.weight * 4 + zone end
function Packet:postageTo(zone) return self.weight * 5 + zone end
function Tube:postageTo(zone) return self.weight * 6 + zone end
function Crate:postageTo(zone) return self.weight * 7 + zone end
function Pallet:postageTo(zone) return self.weight * 8 + zone end
function Barrel:postageTo(zone) return self.weight * 9 + zone end
function Sack:postageTo(zone) return self.weight * 10 + zone end
function Envelope:postageTo(zone) return self.weight * 11 + zone end
function Carton:postageTo(zone) return self.weight * 12 + zone end
function Bundle:postageTo(zone) return self.weight * 13 + zone end
function Trunk:postageTo(zone) return self.weight * 14 + zone end
function Hamper:postageTo(zone) return self.weight * 15 + zone end
function Drum:postageTo(zone) return self.weight * 16 + zone end
function Reel:postageTo(zone) return self.weight * 17 + zone end
function Satchel:postageTo(zone) return self.weight * 18 + zone end
function Flask:postageTo(zone) return self.weight * 19 + zone end
function Basket:postageTo(zone) return self.weight * 20 + zone end
function Chest:postageTo(zone) return self.weight * 21 + zone end

local Mailbag = class()

function Mailbag.new() return setmetatable({items = {}}, Mailbag) end
function Mailbag:add(item) table.insert(self.items, item) end

function Mailbag:postageTo(zone)
    local items, sum = self.items, 0
    for i = 1, #items do sum = sum + items[i]:postageTo(zone) end
    return sum
end

local kinds = {
    Letter, Postcard, Parcel, Packet, Tube, Crate, Pallet, Barrel, Sack, Envelope, Carton,
    Bundle, Trunk, Hamper, Drum, Reel, Satchel, Flask, Basket, Chest,
}
local bag = Mailbag.new()
for grams = 1, 200 do bag:add(setmetatable({weight = grams}, kinds[roll(#kinds)])) end

local total = 0
for zone = 1, 40000 do total = total + bag:postageTo(zone) end
assert(total == 169412800000)
