-- Small methods and fields: the towers of Hanoi, with pegs that are stacks of disks.

local Peg = {}
Peg.__index = Peg

function Peg.new() return setmetatable({}, Peg) end

function Peg:push(disk)
    local top = self.top
    if top and top.width < disk.width then error("the disk is too wide") end
    disk.below = top
    self.top = disk
end

function Peg:pop()
    local disk = self.top
    self.top = disk.below
    return disk
end

function Peg:move(count, target, spare)
    if count == 0 then return 0 end
    local moves = self:move(count - 1, spare, target)
    target:push(self:pop())
    return moves + 1 + spare:move(count - 1, target, self)
end

local peg = Peg.new()
for width = 21, 1, -1 do peg:push({width = width}) end
assert(peg:move(21, Peg.new(), Peg.new()) == 2097151)
