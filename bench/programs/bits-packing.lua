-- Bit operations: packs fields of mixed widths into bytes, checksums them, and unpacks them.

local bit = require("bit")
local band, bor, bxor, lshift, rshift = bit.band, bit.bor, bit.bxor, bit.lshift, bit.rshift

local Writer = {}
Writer.__index = Writer

function Writer.new() return setmetatable({bytes = {}, pending = 0, count = 0}, Writer) end

function Writer:write(field, width)
    local bytes = self.bytes
    local pending, count = bor(self.pending, lshift(field, self.count)), self.count + width
    while count >= 8 do
        bytes[#bytes + 1] = band(pending, 0xFF)
        pending, count = rshift(pending, 8), count - 8
    end
    self.pending, self.count = pending, count
end

function Writer:flush() self:write(0, 7) end

local Reader = {}
Reader.__index = Reader

function Reader.new(bytes)
    return setmetatable({bytes = bytes, position = 0, pending = 0, count = 0}, Reader)
end

function Reader:read(width)
    local pending, count = self.pending, self.count
    while count < width do
        self.position = self.position + 1
        pending, count = bor(pending, lshift(self.bytes[self.position], count)), count + 8
    end
    self.pending, self.count = rshift(pending, width), count - width
    return band(pending, lshift(1, width) - 1)
end

local function grayCode(n) return bxor(n, rshift(n, 1)) end
local function widthAt(n) return band(n, 15) + 3 end

local function onesIn(rest)
    local ones = 0
    while rest ~= 0 do rest, ones = band(rest, rest - 1), ones + 1 end
    return ones
end

local function checksum(bytes)
    local sum = 0
    for i = 1, #bytes do
        sum = bxor(band(bor(lshift(sum, 5), rshift(sum, 19)), 0xFFFFFF), bytes[i])
    end
    return sum
end

local function pack(count, start)
    local writer = Writer.new()
    for n = 1, count do
        local width = widthAt(n)
        writer:write(band(grayCode(start + n * 37), lshift(1, width) - 1), width)
    end
    writer:flush()
    return writer.bytes
end

local function roundTrip(count, start)
    local bytes = pack(count, start)
    local reader, sum = Reader.new(bytes), checksum(bytes)
    for n = 1, count do sum = sum + onesIn(reader:read(widthAt(n))) end
    return sum
end

local total = 0
for start = 1, 120 do total = total + roundTrip(5000, start) end
assert(total == 994605426)
