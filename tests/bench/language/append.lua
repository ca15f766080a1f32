local max = math.max
local function go(n)
    local xs = {}
    for i = 0, n - 1 do xs[#xs + 1] = i % 1000 end
    local i, best = 1, 0
    while i <= #xs do best = max(best, xs[i]); i = i + 1 end
    return best
end
print(go(3000000))
