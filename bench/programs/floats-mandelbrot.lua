-- Float arithmetic in locals: counts the points of a grid that are in the Mandelbrot set.

local function includes(a, b)
    local x, y, xx, yy = 0.0, 0.0, 0.0, 0.0
    for _ = 1, 100 do
        y = 2.0 * x * y + b
        x = xx - yy + a
        xx = x * x
        yy = y * y
        if xx + yy > 4.0 then return false end
    end
    return true
end

local function countOnGrid(n)
    local count = 0
    for row = 0, n - 1 do
        for column = 0, n - 1 do
            if includes(2.0 * column / n - 1.5, 2.0 * row / n - 1.0) then count = count + 1 end
        end
    end
    return count
end

assert(countOnGrid(600) == 139169)
