local function step(p) return {p[2], (p[1] + p[2]) % 1000003} end
local p = {0, 1}
for i = 1, 5000000 do p = step(p) end
print(p[1])
