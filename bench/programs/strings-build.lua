-- String building: renders invoices as text, with table.concat and concatenation.

local concat, floor, rep = table.concat, math.floor, string.rep

local products = {"bolt", "washer", "hinge", "door handle", "padlock", "wood screw", "bracket"}

local function padLeft(text, width, filler) return rep(filler, width - #text) .. text end
local function padRight(text, width, filler) return text .. rep(filler, width - #text) end

local function money(cents)
    return "$" .. floor(cents / 100) .. "." .. padLeft(tostring(cents % 100), 2, "0")
end

local Line = {}
Line.__index = Line

function Line.new(product, quantity, price)
    return setmetatable({product = product, quantity = quantity, price = price}, Line)
end

function Line:cost() return self.quantity * self.price end
function Line:label() return self.quantity .. " x " .. self.product end

local Invoice = {}
Invoice.__index = Invoice

function Invoice.new(number)
    local lines = {}
    for n = 1, 8 do
        local product = products[(number + n - 1) % #products + 1]
        lines[n] = Line.new(product, number * n % 40 + 1, (number * 37 + n * 101) % 5000)
    end
    return setmetatable({number = number, lines = lines}, Invoice)
end

function Invoice:title()
    return "Invoice " .. self.number .. " for customer " .. self.number % 97
end

function Invoice:total()
    local sum = 0
    for _, line in ipairs(self.lines) do sum = sum + line:cost() end
    return sum
end

function Invoice:__tostring()
    local rows = {self:title():upper()}
    for n, line in ipairs(self.lines) do
        rows[#rows + 1] = n .. ". " .. padRight(line:label(), 24, ".") .. money(line:cost())
    end
    rows[#rows + 1] = "Total: " .. money(self:total())
    return concat(rows, "\n")
end

local total = 0
for number = 1, 25000 do
    local text = tostring(Invoice.new(number))
    total = total + #text + text:byte((number - 1) % #text + 1)
end
assert(total == 9583931)
