local items = {}
for x = 0, 3999 do
    for y = 0, 3999 do
        if (x + y) % 3 == 0 then items[#items + 1] = x * y % 7 end
    end
end
local total = 0
for i = 1, #items do total = total + items[i] end
print(total)
