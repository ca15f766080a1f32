/* Reading a homework: one pair a line, with blank lines and # comments allowed. */
#ifndef TEXT_HOMEWORK_H
#define TEXT_HOMEWORK_H

#include "base/input.h"
#include "base/memory.h"
#include "core/lines.h"
#include "core/number_list.h"

/* From the number at `index` on, the file's lines count up from `line`. */
typedef struct {
    size_t index;
    size_t line;
} LineMark;

typedef struct {
    NumberList *numbers; /* at least one */
    ARRAY(LineMark) marks;
} Homework;

/* On failure there is nothing to free. */
bool homework_read(Input *input, Homework *homework, Error *error);

/* The line of the file, from 1, on which the number at `index` stands. */
size_t homework_line(const Homework *homework, size_t index);

/* Whether `source`, which was meant to be a program, is two or more lines of a homework instead. */
bool homework_recognise(const Source *source, Homework *homework);

/* The pairs of a text that is known to be well formed, such as a table's example. */
Lines lines_from_text(const char *text);

/* Frees the rest of the homework. */
NumberList *homework_take_numbers(Homework *homework);

void homework_free(Homework *homework);

#endif
