#include "debug/small_homework.h"

#include "text/homework.h"
#include "text/number_text.h"

bool small_homework_read(Input *input, Lines *lines, Error *error)
{
    Homework homework;
    if (!homework_read(input, &homework, error)) {
        return false;
    }
    bool fits = number_list_count(homework.numbers) <= MAX_DEBUGGED_LINES;
    if (fits) {
        *lines = lines_from_list(homework.numbers);
    } else {
        error_set_limit(error, "the homework has", MAX_DEBUGGED_LINES, "line");
        error_hint(error, "run your solver on the first hundred, and use those");
    }
    homework_free(&homework);
    return fits;
}

void small_homework_write(Writer *out, const Lines *lines)
{
    for (size_t i = 0; i < lines->count; i++) {
        buffer_append(&out->text, "    ");
        number_append_text(&out->text, lines->items[i]);
        buffer_append_char(&out->text, '\n');
    }
}
