#include "course/sheets/paper.h"

#include <string.h>

const Style paper_style = {.columns = 68};

const char paper_rules[] =
    "One step: explode the leftmost pair that lies inside four pairs. Only if there is none, split "
    "the leftmost regular number that is 10 or more. A reduction earns a point for each step, up "
    "to the first wrong one.";

const PaperFormat *paper_format(const char *name)
{
    static const PaperFormat formats[] = {
        {"text", "txt", paper_append_text},
        {"html", "html", paper_append_html},
        {"tex", "tex", paper_append_tex},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (strcmp(formats[i].name, name) == 0) {
            return &formats[i];
        }
    }
    return NULL;
}

int paper_lines_for(const Question *question)
{
    if (question->kind == QUESTION_MAGNITUDE) {
        return (int)number_leaf_count(question->number) - 1;
    }
    /* One more, for the pair that an addition starts from or for a second try. */
    return question->points + 1;
}
