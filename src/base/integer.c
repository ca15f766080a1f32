#include "base/integer.h"

static bool is_small(int64_t value)
{
    return value >= INT32_MIN && value <= INT32_MAX;
}

static bool product_fits(int64_t a, int64_t b)
{
    if (a == 0 || b == 0 || (is_small(a) && is_small(b))) {
        return true;
    }
    if (a > 0) {
        return b > 0 ? a <= INT64_MAX / b : b >= INT64_MIN / a;
    }
    return b > 0 ? a >= INT64_MIN / b : a >= INT64_MAX / b;
}

bool integer_multiply(int64_t a, int64_t b, int64_t *result)
{
    if (!product_fits(a, b)) {
        return false;
    }
    *result = a * b;
    return true;
}

bool integer_from_digits(const char *digits, size_t length, int64_t *result)
{
    int64_t value = 0;
    for (size_t i = 0; i < length; i++) {
        int digit = digits[i] - '0';
        if (digit < 0 || digit > 9 || !integer_multiply(value, 10, &value) ||
            !integer_add(value, digit, &value)) {
            return false;
        }
    }
    *result = value;
    return length > 0;
}
