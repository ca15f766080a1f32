local function count(draws)
    local counts = {}
    for i = 0, draws - 1 do
        local key = i * 7919 % 100003 * 1000
        counts[key] = (counts[key] or 0) + 1
    end
    return counts
end
local total = 0
for _, n in pairs(count(5000000)) do total = total + n * n end
print(total)
