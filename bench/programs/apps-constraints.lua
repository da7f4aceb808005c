-- A constraint solver: counts the timetables for a conference, by search with forward checking.

local abs = math.abs

local function class()
    local methods = {}
    methods.__index = methods
    return methods
end

local function propagate(rule, slot, solver)
    local other = rule.other
    if other.slot then return true end
    local slots, kept = other.slots, {}
    for i = 1, #slots do
        if rule:allows(slot, slots[i]) then kept[#kept + 1] = slots[i] end
    end
    return solver:narrow(other, kept)
end

local Apart, Near, Before, After = class(), class(), class(), class()

function Apart:allows(mine, theirs) return abs(mine - theirs) >= self.gap end
function Near:allows(mine, theirs) return abs(mine - theirs) <= self.gap end
function Before:allows(mine, theirs) return mine + self.gap <= theirs end
function After:allows(mine, theirs) return theirs + self.gap <= mine end

local Talk = class()

function Talk.new(slotCount)
    local slots = {}
    for slot = 1, slotCount do slots[slot] = slot end
    return setmetatable({slots = slots, slot = false, rules = {}}, Talk)
end

function Talk:addRule(kind, other, gap)
    table.insert(self.rules, setmetatable({other = other, gap = gap}, kind))
end

function Talk:avoid(other, distance)
    self:addRule(Apart, other, distance)
    other:addRule(Apart, self, distance)
end

function Talk:precede(other)
    self:addRule(Before, other, 1)
    other:addRule(After, self, 1)
end

function Talk:stayWithin(distance, other)
    self:addRule(Near, other, distance)
    other:addRule(Near, self, distance)
end

local Solver = class()

function Solver.new(talks) return setmetatable({talks = talks, trail = {}}, Solver) end

function Solver:narrow(talk, slots)
    if #slots < #talk.slots then
        self.trail[#self.trail + 1] = {talk = talk, slots = talk.slots}
        talk.slots = slots
    end
    return #slots > 0
end

function Solver:undoTo(mark)
    local trail = self.trail
    for i = #trail, mark + 1, -1 do
        local change = trail[i]
        trail[i] = nil
        change.talk.slots = change.slots
    end
end

function Solver:tightestTalk()
    local best
    for _, talk in ipairs(self.talks) do
        if not talk.slot and (not best or #talk.slots < #best.slots) then best = talk end
    end
    return best
end

function Solver:propagateAll(rules, slot)
    for _, rule in ipairs(rules) do
        if not propagate(rule, slot, self) then return false end
    end
    return true
end

function Solver:countWith(talk, slot)
    local mark = #self.trail
    talk.slot = slot
    local count = self:propagateAll(talk.rules, slot) and self:count() or 0
    talk.slot = false
    self:undoTo(mark)
    return count
end

function Solver:count()
    local talk = self:tightestTalk()
    if not talk then return 1 end
    local sum = 0
    for _, slot in ipairs(talk.slots) do sum = sum + self:countWith(talk, slot) end
    return sum
end

local talks = {}
for n = 1, 10 do talks[n] = Talk.new(10) end
for n, talk in ipairs(talks) do
    for later = n + 1, #talks do talk:avoid(talks[later], 1) end
end
for n = 1, 7, 3 do
    talks[n]:precede(talks[n + 1])
    talks[n + 1]:avoid(talks[n + 2], 3)
    talks[n]:stayWithin(4, talks[n + 3])
end
assert(Solver.new(talks):count() == 40188)
