#include "base/integer.h"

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
