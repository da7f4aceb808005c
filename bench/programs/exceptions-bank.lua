-- Exceptions: bank transfers that may be refused, with handlers at two depths and a cleanup.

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

local AccountFrozen, Overdrawn, Account, Bank = class(), class(), class(), class()

function Account.new() return setmetatable({balance = 500, frozen = false}, Account) end
function Account:freeze() self.frozen = true end
function Account:deposit(amount) self.balance = self.balance + amount end

function Account:checkOpen()
    if self.frozen then error(setmetatable({message = "the account is frozen"}, AccountFrozen)) end
end

function Account:withdraw(amount)
    self:checkOpen()
    if amount > self.balance then
        error(setmetatable({shortfall = amount - self.balance}, Overdrawn))
    end
    self.balance = self.balance - amount
end

function Bank.new()
    return setmetatable({opened = 0, closed = 0, shortfalls = 0, refusals = 0}, Bank)
end

function Bank:summary() return self.opened - self.closed + self.shortfalls + self.refusals end

function Bank:inTransaction(action)
    self.opened = self.opened + 1
    local ok, result = pcall(action)
    self.closed = self.closed + 1
    if not ok then error(result, 0) end
    return result
end

function Bank:move(amount, payer, payee)
    self:inTransaction(function()
        payee:checkOpen()
        payer:withdraw(amount)
        payee:deposit(amount)
    end)
end

function Bank:transfer(amount, payer, payee)
    local ok, problem = pcall(self.move, self, amount, payer, payee)
    if ok then return end
    if getmetatable(problem) ~= Overdrawn then error(problem, 0) end
    self.shortfalls = self.shortfalls + problem.shortfall
end

function Bank:request(amount, payer, payee)
    local ok, problem = pcall(self.transfer, self, amount, payer, payee)
    if ok then return end
    if getmetatable(problem) ~= AccountFrozen then error(problem, 0) end
    self.refusals = self.refusals + #problem.message
end

local bank, accounts = Bank.new(), {}
for n = 1, 20 do accounts[n] = Account.new() end
accounts[20]:freeze()
for _ = 1, 150000 do bank:request(roll(400), accounts[roll(20)], accounts[roll(20)]) end
assert(bank:summary() == 6091760)
