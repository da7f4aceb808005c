-- Objects that live a while: a ring holds the latest 100,000 records, each a small array.

local ring, sum = {}, 0
for i = 1, 3000000 do
    local slot = i % 100000 + 1
    local record = ring[slot]
    if record then sum = sum + record[2] end
    ring[slot] = {i, i * 2, i * 3}
end
assert(sum == 2900000 * 2900001)
