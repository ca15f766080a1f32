/* Logs as people's programs print them, from the independent solver. */
#ifndef SUPPORT_LOG_WRITER_H
#define SUPPORT_LOG_WRITER_H

#include "base/buffer.h"
#include "base/random.h"
#include "core/lines.h"

/* What a program prints of each addition. */
typedef enum {
    PRINTS_START = 1 << 0,
    PRINTS_AFTER_EXPLOSION = 1 << 1,
    PRINTS_AFTER_SPLIT = 1 << 2,
    PRINTS_AFTER_STEP = PRINTS_AFTER_EXPLOSION | PRINTS_AFTER_SPLIT,
    PRINTS_BEFORE_STEP = 1 << 3,
    PRINTS_RESULT = 1 << 4,
    PRINTS_OPERANDS = 1 << 5,      /* each on its line */
    PRINTS_SUM = 1 << 6,           /* a + b */
    PRINTS_BLOCK = 1 << 7,         /* the puzzle's three lines */
    PRINTS_RUNNING_BLOCK = 1 << 8, /* the same without the first */
    PRINTS_EQUATION = 1 << 9,      /* a + b = c, at the end */
    PRINTS_SUM_AFTER = 1 << 10,
    PRINTS_PARTS = 1 << 11,      /* subtrees, as a recursive function meets them */
    PRINTS_HALF_STEPS = 1 << 12, /* an explosion before its values are carried */
    PRINTS_MAGNITUDE = 1 << 13,  /* the result as it is folded */
    PRINTS_NEW_PARTS = 1 << 14   /* subtrees again, once the step has changed them */
} Printing;

typedef enum {
    SPOIL_NOTHING,
    SPOIL_VALUE,
    SPOIL_SHAPE,
    SPOIL_FRACTION,
    SPOIL_BLANK,
    SPOIL_OPENER,
    SPOIL_CLOSER,
    SPOIL_COUNT
} Spoiling;

enum { LOG_DIALECT_COUNT = 20 };

typedef struct {
    Printing printing;
    size_t dialect;
    Random random;

    Spoiling spoiling;
    size_t victim;      /* which state to spoil, from 0 */
    bool has_homework;  /* without it, nothing vouches for the first state of a reduction */
    size_t states;      /* those so far that could be spoiled */
    size_t victim_line; /* 0 until it is written */

    size_t steps;
    Buffer text;
} LogWriter;

void log_write_part(LogWriter *writer, const Lines *lines, int part);

#endif
