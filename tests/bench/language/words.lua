local names, m = {}, {}
for i = 0, 199 do names[i + 1] = "k" .. i; m["k" .. i] = 0 end
for i = 0, 4999999 do local k = names[i % 200 + 1]; m[k] = m[k] + 1 end
print(m.k7)
