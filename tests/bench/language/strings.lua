local function listing(count)
    local parts = {}
    for i = 0, count - 1 do parts[#parts + 1] = tostring(i) .. "," end
    return table.concat(parts)
end
print(#listing(1000000))
