/* 64-bit arithmetic that reports overflow. Each function returns false if the result won't fit. */
#ifndef BASE_INTEGER_H
#define BASE_INTEGER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool integer_add(int64_t a, int64_t b, int64_t *result)
{
    if (b > 0 ? a > INT64_MAX - b : a < INT64_MIN - b) {
        return false;
    }
    *result = a + b;
    return true;
}

static inline bool integer_subtract(int64_t a, int64_t b, int64_t *result)
{
    if (b < 0 ? a > INT64_MAX + b : a < INT64_MIN + b) {
        return false;
    }
    *result = a - b;
    return true;
}

static inline bool integer_product_fits(int64_t a, int64_t b)
{
    if (a == 0 || b == 0) {
        return true;
    }
    if (a > 0) {
        return b > 0 ? a <= INT64_MAX / b : b >= INT64_MIN / a;
    }
    return b > 0 ? a >= INT64_MIN / b : a >= INT64_MAX / b;
}

static inline bool integer_multiply(int64_t a, int64_t b, int64_t *result)
{
    bool are_small = a == (int32_t)a && b == (int32_t)b;
    if (!are_small && !integer_product_fits(a, b)) {
        return false;
    }
    *result = a * b;
    return true;
}

/* Reads `length` decimal digits. False if there are none, or anything else is among them. */
bool integer_from_digits(const char *digits, size_t length, int64_t *result);

#endif
