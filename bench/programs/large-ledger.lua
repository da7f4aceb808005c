-- A wholesaler's books: prices orders by rules, posts them to a double-entry ledger, collects the
-- debts, and writes reports at the end of each month.

local seed = 42

local function roll(sides)
    seed = seed * 16807 % 2147483647
    return seed % sides + 1
end

local function pick(choices) return choices[roll(#choices)] end

local function class(parent)
    local methods = setmetatable({}, parent)
    methods.__index = methods
    return methods
end

local function filter(items, test)
    local kept = {}
    for _, each in ipairs(items) do
        if test(each) then kept[#kept + 1] = each end
    end
    return kept
end

local OrderRefused = class()

local function refuse(reason) error(setmetatable({reason = reason}, OrderRefused)) end

local Money = class()

local function money(cents) return setmetatable({cents = cents}, Money) end

local ZERO = money(0)

function Money.__add(a, b) return money(a.cents + b.cents) end
function Money.__sub(a, b) return money(a.cents - b.cents) end
function Money.__mul(a, count) return money(a.cents * count) end
function Money.__unm(a) return money(-a.cents) end
function Money.__lt(a, b) return a.cents < b.cents end
function Money.__le(a, b) return a.cents <= b.cents end
function Money.__eq(a, b) return a.cents == b.cents end
function Money.min(a, b) return a < b and a or b end
function Money.max(a, b) return a > b and a or b end
function Money:percent(rate) return money(math.floor((self.cents * rate + 50) / 100)) end

function Money.sum(items, amountOf)
    local sum = ZERO
    for _, each in ipairs(items) do sum = sum + amountOf(each) end
    return sum
end

function Money:__tostring()
    local cents = math.abs(self.cents)
    return ("%s%d.%02d"):format(self.cents < 0 and "-" or "", math.floor(cents / 100), cents % 100)
end

-- Debits count as positive, and credits as negative.
local Account = class()
local CreditAccount = class(Account)

function Account:new(name)
    return setmetatable({name = name, own = ZERO, children = {}}, self)
end

function Account:post(amount) self.own = self.own + amount end
function Account:net() return self.own + Money.sum(self.children, Account.net) end
function Account:balance() return self:net() end
function CreditAccount:balance() return -self:net() end

function Account:walk(action)
    action(self)
    for _, each in ipairs(self.children) do each:walk(action) end
end

local Entry = class()

function Entry:new() return setmetatable({postings = {}}, self) end
function Entry:credit(account, amount) return self:debit(account, -amount) end

function Entry:debit(account, amount)
    table.insert(self.postings, {account = account, amount = amount})
    return self
end

function Entry:isBalanced()
    return Money.sum(self.postings, function(each) return each.amount end) == ZERO
end

function Entry:apply()
    for _, each in ipairs(self.postings) do each.account:post(each.amount) end
end

local Ledger = class()

function Ledger:new()
    local ledger = setmetatable({root = Account:new("all"), accounts = {}, journal = {}}, self)
    for _, name in ipairs({"bank", "stock", "debtors", "costs", "discounts"}) do
        ledger:open(Account:new(name), ledger.root)
    end
    for _, name in ipairs({"sales", "tax"}) do ledger:open(CreditAccount:new(name), ledger.root) end
    return ledger
end

function Ledger:at(name) return self.accounts[name] or error("no account is named " .. name) end
function Ledger:move(sum, from, to) self:post(Entry:new():debit(to, sum):credit(from, sum)) end

function Ledger:open(account, parent)
    table.insert(parent.children, account)
    self.accounts[account.name] = account
end

function Ledger:post(entry)
    assert(entry:isBalanced(), "the entry does not balance")
    table.insert(self.journal, entry)
    entry:apply()
end

local Product = class()
local Goods = class(Product)
local Book, Food = class(Goods), class(Goods)
local FreshFood = class(Food)

function Product:new(name, price) return setmetatable({name = name, price = price}, self) end
function Product:cost() return ZERO end
function Product:taxRate() return 20 end
function Product:canSupply() return true end
function Product:take() end
function Product:restock() return ZERO end
function Product:category() return "services" end

function Goods:new(name, price)
    return setmetatable({name = name, price = price, stock = 0}, self)
end

function Goods:category() return "hardware" end
function Goods:cost() return self.price:percent(55) end
function Goods:canSupply(quantity) return quantity <= self.stock end
function Goods:take(quantity) self.stock = self.stock - quantity end

-- Gives the cost of what was bought.
function Goods:restock()
    if self.stock >= 40 then return ZERO end
    self.stock = self.stock + 120
    return self:cost() * 120
end

function Book:category() return "books" end
function Book:taxRate() return 0 end
function Food:category() return "food" end
function Food:taxRate() return 5 end
function FreshFood:cost() return self.price:percent(70) end

local Customer = class()
local Trader = class(Customer)
local Exporter = class(Trader)

function Customer:new(account) return setmetatable({account = account}, self) end
function Customer:name() return self.account.name end
function Customer:isTrade() return false end
function Customer:creditLimit() return money(600000) end
function Customer:daysToPay() return 7 end
function Customer:taxOn(line) return line:net():percent(line.product:taxRate()) end
function Customer:canOwe(amount) return self.account:balance() + amount <= self:creditLimit() end

function Trader:isTrade() return true end
function Trader:creditLimit() return Customer.creditLimit(self) * 4 end
function Trader:daysToPay() return 30 end

function Exporter:taxOn() return ZERO end
function Exporter:daysToPay() return Trader.daysToPay(self) + 20 end

local OrderLine = class()

function OrderLine:new(order, product, quantity)
    return setmetatable({order = order, product = product, quantity = quantity}, self)
end

function OrderLine:priceBy(rule) self.discount = rule:discountOn(self) end
function OrderLine:gross() return self.product.price * self.quantity end
function OrderLine:net() return self:gross() - self.discount end
function OrderLine:cost() return self.product:cost() * self.quantity end
function OrderLine:isInStock() return self.product:canSupply(self.quantity) end
function OrderLine:ship() self.product:take(self.quantity) end

local Order = class()

function Order:new(customer, day)
    return setmetatable({customer = customer, day = day, lines = {}}, self)
end

function Order:sum(amountOf) return Money.sum(self.lines, amountOf) end
function Order:net() return self:sum(OrderLine.net) end
function Order:tax() return self:sum(function(line) return self.customer:taxOn(line) end) end
function Order:total() return self:net() + self:tax() end
function Order:isDueOn(today) return self.day + self.customer:daysToPay() <= today end

function Order:add(quantity, product)
    for _, line in ipairs(self.lines) do
        if line.product == product then return end
    end
    table.insert(self.lines, OrderLine:new(self, product, quantity))
end

local Rule = class()
local PercentOff, OneFree = class(Rule), class(Rule)
local Restriction, Combination = class(Rule), class(Rule)
local VolumeDiscount = class(PercentOff)
local Conditional, Capped = class(Restriction), class(Restriction)
local AllOf, BestOf = class(Combination), class(Combination)

function Rule:when(test) return setmetatable({rule = self, condition = test}, Conditional) end
function Rule:upTo(rate) return setmetatable({rule = self, rate = rate}, Capped) end

function Rule:only(category)
    return self:when(function(line) return line.product:category() == category end)
end

function PercentOff:new(rate) return setmetatable({rate = rate}, self) end
function PercentOff:rateFor() return self.rate end
function PercentOff:discountOn(line) return line:gross():percent(self:rateFor(line)) end

local THRESHOLDS = {5, 10, 20}

-- Gives its rate once for each threshold that the quantity reaches.
function VolumeDiscount:rateFor(line)
    local count = 0
    for _, each in ipairs(THRESHOLDS) do
        if line.quantity >= each then count = count + 1 end
    end
    return self.rate * count
end

function OneFree:new(inEvery) return setmetatable({inEvery = inEvery}, self) end

function OneFree:discountOn(line)
    return line.product.price * math.floor(line.quantity / self.inEvery)
end

function Restriction:discountOn(line) return self.rule:discountOn(line) end

function Conditional:discountOn(line)
    return self.condition(line) and Restriction.discountOn(self, line) or ZERO
end

function Capped:discountOn(line)
    return Restriction.discountOn(self, line):min(line:gross():percent(self.rate))
end

function Combination:new(rules) return setmetatable({rules = rules}, self) end
function AllOf:merge(a, b) return a + b end
function BestOf:merge(a, b) return a:max(b) end

function Combination:discountOn(line)
    local sum = ZERO
    for _, each in ipairs(self.rules) do sum = self:merge(sum, each:discountOn(line)) end
    return sum
end

local Shop = class()

function Shop:new(pricing)
    return setmetatable({pricing = pricing, ledger = Ledger:new(), sales = {}, unpaid = {}}, self)
end

function Shop:startMonth() self.sales, self.ledger.journal = {}, {} end

function Shop:check(order)
    for _, line in ipairs(order.lines) do
        if not line:isInStock() then refuse("out of stock") end
    end
    if not order.customer:canOwe(order:total()) then refuse("over the limit") end
end

function Shop:accept(order)
    local ledger = self.ledger
    for _, line in ipairs(order.lines) do line:priceBy(self.pricing) end
    self:check(order)
    for _, line in ipairs(order.lines) do line:ship() end
    ledger:post(Entry:new()
        :debit(order.customer.account, order:total())
        :debit(ledger:at("discounts"), order:sum(function(line) return line.discount end))
        :credit(ledger:at("sales"), order:sum(OrderLine.gross))
        :credit(ledger:at("tax"), order:tax()))
    ledger:move(order:sum(OrderLine.cost), ledger:at("stock"), ledger:at("costs"))
    table.insert(self.sales, order)
    table.insert(self.unpaid, order)
end

function Shop:collectOn(day)
    for _, order in ipairs(filter(self.unpaid, function(each) return each:isDueOn(day) end)) do
        self.ledger:move(order:total(), order.customer.account, self.ledger:at("bank"))
    end
    self.unpaid = filter(self.unpaid, function(order) return not order:isDueOn(day) end)
end

function Shop:restock(products)
    local cost = Money.sum(products, function(each) return each:restock() end)
    self.ledger:move(cost, self.ledger:at("bank"), self.ledger:at("stock"))
end

local Report = class()
local TrialBalance, Ranking = class(Report), class(Report)
local LargestDebtors, BestSellers = class(Ranking), class(Ranking)
local Margins = class(BestSellers)

function Report:new() return setmetatable({}, self) end

function Report:textFor(shop)
    local lines = {}
    for i, row in ipairs(self:rowsFor(shop)) do
        lines[i] = ("%-16s%14s\n"):format(row.label, tostring(row.amount))
    end
    return table.concat(lines)
end

function TrialBalance:rowsFor(shop)
    local rows = {}
    shop.ledger.root:walk(function(each)
        rows[#rows + 1] = {label = each.name, amount = each:balance()}
    end)
    return filter(rows, function(row) return row.amount ~= ZERO end)
end

-- The ten labels with the largest totals.
function Ranking:rowsFor(shop)
    local totals, rows = {}, {}
    self:eachAmount(shop, function(key, sum) totals[key] = (totals[key] or ZERO) + sum end)
    for label, amount in pairs(totals) do rows[#rows + 1] = {label = label, amount = amount} end
    table.sort(rows, function(a, b)
        if a.amount == b.amount then return a.label < b.label end
        return a.amount > b.amount
    end)
    return table.move(rows, 1, 10, 1, {})
end

function LargestDebtors:eachAmount(shop, action)
    for _, order in ipairs(shop.unpaid) do action(order.customer:name(), order:total()) end
end

function BestSellers:labelOf(line) return line.product.name end
function BestSellers:amountOf(line) return line:net() end
function Margins:labelOf(line) return line.product:category() end
function Margins:amountOf(line) return line:net() - line:cost() end

function BestSellers:eachAmount(shop, action)
    for _, order in ipairs(shop.sales) do
        for _, line in ipairs(order.lines) do action(self:labelOf(line), self:amountOf(line)) end
    end
end

local offers = BestOf:new({
    VolumeDiscount:new(4),
    OneFree:new(3):only("books"),
    PercentOff:new(15):only("food"):when(function(line) return line.order.day % 7 == 5 end),
})
local shop = Shop:new(AllOf:new({
    offers,
    PercentOff:new(8):when(function(line) return line.order.customer:isTrade() end),
    OneFree:new(10):upTo(6):when(function(line) return #line.order.lines > 4 end),
}):upTo(35))

local products, customers, refusals = {}, {}, 0
for number = 1, 60 do
    local kind = pick({Product, Goods, Goods, Book, Food, FreshFood})
    products[number] = kind:new("item " .. number, money(100 + roll(5000)))
end
for number = 1, 80 do
    local account = Account:new("client " .. number)
    shop.ledger:open(account, shop.ledger:at("debtors"))
    customers[number] = pick({Customer, Customer, Trader, Exporter}):new(account)
end

local function tradeOn(day)
    shop:restock(products)
    for _ = 1, 30 do
        local order = Order:new(pick(customers), day)
        for _ = 1, roll(6) do order:add(roll(24), pick(products)) end
        local accepted, problem = pcall(shop.accept, shop, order)
        if not accepted then
            if getmetatable(problem) ~= OrderRefused then error(problem, 0) end
            refusals = refusals + 1
        end
    end
    shop:collectOn(day)
end

local total = 0
for month = 1, 24 do
    shop:startMonth()
    for day = 1, 30 do tradeOn((month - 1) * 30 + day) end
    for _, kind in ipairs({TrialBalance, LargestDebtors, BestSellers, Margins}) do
        local text = kind:new():textFor(shop)
        for i = 1, #text do total = (total * 31 + text:byte(i)) % 1000000007 end
    end
    total = total + refusals + #shop.ledger.journal
end
assert(total == 533465625)
