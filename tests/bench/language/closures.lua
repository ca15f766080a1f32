local function adder(n) return function(x) return x + n end end
local function twice(f) return function(x) return f(f(x)) end end
local function total(count)
    local so_far = 0
    for i = 0, count - 1 do so_far = twice(adder(i))(so_far) end
    return so_far
end
print(total(2000000))
