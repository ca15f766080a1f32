/* What every unit test includes: cmocka, and numbers written as text. */
#ifndef SUPPORT_TESTING_H
#define SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/number.h"

/* Defines a test, which has no use for cmocka's state. */
#define TEST(name)                 \
    static void name##_body(void); \
    static void name(void **state) \
    {                              \
        (void)state;               \
        name##_body();             \
    }                              \
    static void name##_body(void)

/* The number that `text` spells. */
Number *parsed(const char *text);

void assert_number_is(const Number *number, const char *text);
void assert_contains(const char *text, const char *part);

#endif
