local type = type
local function weight(x)
    if type(x) == "table" then return 3 * weight(x[1]) + 2 * weight(x[2]) else return x end
end
local lines = {}
for line in io.lines(arg[1]) do
    lines[#lines + 1] = load("return " .. line:gsub("%[", "{"):gsub("%]", "}"))()
end
local weights = {}
for _ = 1, 500 do
    for i = 1, #lines do weights[#weights + 1] = weight(lines[i]) end
end
local total = 0
for i = 1, #weights do total = total + weights[i] end
print(total)
