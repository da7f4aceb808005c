-- A task scheduler: tasks compute, sleep and share locks, under a multilevel feedback queue.

local min = math.min

local function class()
    local methods = {}
    methods.__index = methods
    return methods
end

local Queue = class()

function Queue.new() return setmetatable({first = 1, last = 0}, Queue) end
function Queue:isEmpty() return self.first > self.last end

function Queue:push(item)
    local last = self.last + 1
    self[last], self.last = item, last
end

function Queue:pop()
    local first = self.first
    local item = self[first]
    self[first] = nil
    if first == self.last then self.first, self.last = 1, 0 else self.first = first + 1 end
    return item
end

local Compute, Sleep, Acquire, Release = class(), class(), class(), class()

function Compute:run(task, scheduler)
    task:work()
    if task.progress == self.ticks then task:advance() end
    scheduler:preempt(task)
end

function Sleep:run(task, scheduler)
    task:advance()
    task:promote()
    scheduler:wakeAfter(task, self.ticks)
end

function Acquire:run(task, scheduler)
    task:advance()
    if self.lock:acquire(task) then scheduler:schedule(task) end
end

function Release:run(task, scheduler)
    local heir = self.lock:release()
    if heir then scheduler:schedule(heir) end
    task:advance()
    scheduler:schedule(task)
end

local Lock = class()

function Lock.new() return setmetatable({waiting = Queue.new()}, Lock) end

function Lock:acquire(task)
    if not self.owner then
        self.owner = task
        return true
    end
    self.waiting:push(task)
    return false
end

function Lock:release()
    self.owner = not self.waiting:isEmpty() and self.waiting:pop()
    return self.owner
end

local Task = class()

function Task.new(steps)
    return setmetatable({steps = steps, position = 1, progress = 0, level = 1, laps = 0}, Task)
end

function Task:currentStep() return self.steps[self.position] end
function Task:work() self.progress = self.progress + 1 end
function Task:promote() self.level = 1 end
function Task:demote() self.level = min(self.level + 1, 4) end

function Task:advance()
    self.progress = 0
    self.position = self.position % #self.steps + 1
    if self.position == 1 then self.laps = self.laps + 1 end
end

local Scheduler = class()

function Scheduler.new()
    local queues = {}
    for level = 1, 4 do queues[level] = Queue.new() end
    return setmetatable({queues = queues, alarms = {}, clock = 0}, Scheduler)
end

function Scheduler:schedule(task) self.queues[task.level]:push(task) end

function Scheduler:preempt(task)
    task:demote()
    self:schedule(task)
end

function Scheduler:wakeAfter(task, ticks)
    local time = self.clock + ticks
    local sleepers = self.alarms[time]
    if sleepers then sleepers[#sleepers + 1] = task else self.alarms[time] = {task} end
end

function Scheduler:wakeSleepers()
    local sleepers = self.alarms[self.clock]
    if not sleepers then return end
    self.alarms[self.clock] = nil
    for i = 1, #sleepers do self:schedule(sleepers[i]) end
end

function Scheduler:nextTask()
    local queues = self.queues
    for level = 1, #queues do
        local queue = queues[level]
        if not queue:isEmpty() then return queue:pop() end
    end
end

function Scheduler:tick()
    self.clock = self.clock + 1
    self:wakeSleepers()
    local task = self:nextTask()
    if task then task:currentStep():run(task, self) end
end

local locks, tasks = {}, {}
for n = 1, 5 do locks[n] = Lock.new() end
for n = 1, 40 do
    local lock = locks[n % 5 + 1]
    tasks[n] = Task.new({
        setmetatable({ticks = n % 4 + 1}, Compute),
        setmetatable({lock = lock}, Acquire),
        setmetatable({ticks = n % 3 + 1}, Compute),
        setmetatable({lock = lock}, Release),
        setmetatable({ticks = 100 + n * 11}, Sleep),
    })
end

local scheduler = Scheduler.new()
for _, task in ipairs(tasks) do scheduler:schedule(task) end
for _ = 1, 450000 do scheduler:tick() end

local sum = 0
for _, task in ipairs(tasks) do sum = (sum * 31 + task.laps) % 1000003 end
assert(sum == 330324)
