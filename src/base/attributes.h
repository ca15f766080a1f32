/* The attributes of gcc and clang that the code relies on. */
#ifndef BASE_ATTRIBUTES_H
#define BASE_ATTRIBUTES_H

/* The parameter at `position`, from 1, is a printf format for the arguments after it. */
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

/* The same for a function that takes a va_list. */
#define VPRINTF_LIKE(position) __attribute__((format(printf, position, 0)))

/* For the few functions where a measurement shows that the compiler's own choice is slower. */
#define INLINE static inline __attribute__((always_inline))
#define USUALLY(condition) __builtin_expect(!!(condition), 1)

#endif
