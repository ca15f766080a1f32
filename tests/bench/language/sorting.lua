local up, down = {}, {}
for i = 0, 299999 do
    up[i + 1] = i * i % 1000003
    down[i + 1] = up[i + 1]
end
table.sort(up)
table.sort(down, function(a, b) return a > b end)
print(up[1001] + down[1001])
