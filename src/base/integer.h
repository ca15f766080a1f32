/* 64-bit arithmetic that reports overflow. Each function returns false if the result won't fit. */
#ifndef BASE_INTEGER_H
#define BASE_INTEGER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool integer_add(int64_t a, int64_t b, int64_t *result)
{
    return !__builtin_add_overflow(a, b, result);
}

static inline bool integer_subtract(int64_t a, int64_t b, int64_t *result)
{
    return !__builtin_sub_overflow(a, b, result);
}

static inline bool integer_multiply(int64_t a, int64_t b, int64_t *result)
{
    return !__builtin_mul_overflow(a, b, result);
}

/* Reads `length` decimal digits. False if there are none, or anything else is among them. */
static inline bool integer_from_digits(const char *digits, size_t length, int64_t *result)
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

#endif
