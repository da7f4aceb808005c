-- Nested loops over nested arrays: the product of two matrices of integers.

-- Each element is the sum of its two indices.
local function matrixOfSize(n)
    local matrix = {}
    for i = 1, n do
        local row = {}
        for j = 1, n do row[j] = i + j end
        matrix[i] = row
    end
    return matrix
end

local function multiply(a, b)
    local n, product = #a, {}
    for i = 1, n do
        local row, result = a[i], {}
        for j = 1, n do
            local sum = 0
            for k = 1, n do sum = sum + row[k] * b[k][j] end
            result[j] = sum
        end
        product[i] = result
    end
    return product
end

local matrix = matrixOfSize(300)
assert(multiply(matrix, matrix)[1][300] == 22725200)
