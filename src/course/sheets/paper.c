#include "course/sheets/paper.h"

#include "view/terminal/number_style.h"

#include <string.h>

/* ASCII, and narrow enough that e-mail does not wrap it, even when it is quoted. */
static const Style paper_style = {.columns = 68};

const PaperFormat *paper_format(const char *name)
{
    static const PaperFormat formats[] = {
        {"text", "txt", paper_write_text},
        {"html", "html", paper_write_html},
        {"tex", "tex", paper_write_tex},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (strcmp(formats[i].name, name) == 0) {
            return &formats[i];
        }
    }
    return NULL;
}

Buffer paper_text(const PaperFormat *format, const Paper *paper)
{
    Writer out = {.style = paper_style};
    format->write(&out, paper);
    return out.text;
}

void paper_append_rules(Buffer *buffer, const Sheet *sheet)
{
    buffer_append(
        buffer,
        "One step: explode the leftmost pair that lies inside four pairs. Only if there is none, "
        "split the leftmost regular number that is 10 or more. In a reduction, each state that "
        "rightly follows your previous one earns a point, even after a slip. A state that skips "
        "ahead earns one point, and so does a bare final number. Two answers to one question earn "
        "nothing.");
    for (size_t i = 0; i < TOPIC_COUNT; i++) {
        if ((sheet->header.topics & topic_bit(i)) && topics[i].reminder) {
            buffer_printf(buffer, " %s", topics[i].reminder);
        }
    }
}

int paper_lines_for(const Question *question)
{
    enum { LINES_FOR_TWO_ORDERS = 6 };
    if (question->kind == QUESTION_MAGNITUDE) {
        return (int)number_leaf_count(question->number) - 1;
    }
    if (question->kind == QUESTION_NORMAL_FORMS || question->kind == QUESTION_TOTAL) {
        return LINES_FOR_TWO_ORDERS;
    }
    /* One more, for the pair that an addition starts from or for a second try. */
    return question->points + 1;
}

int paper_columns_for(const Question *question)
{
    enum { COLUMNS_FOR_A_SUM = 20 };
    if (!question_wants_states(question)) {
        return COLUMNS_FOR_A_SUM;
    }
    /* A state grows by three or four characters with each split that is not undone. */
    return (int)number_text_width(question->number) + 2 * question->points;
}
