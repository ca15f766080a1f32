/* Laying out lessons, sheets and feedback as text, with a margin before each line. */
#ifndef COURSE_QUESTIONS_PAGE_TEXT_H
#define COURSE_QUESTIONS_PAGE_TEXT_H

#include "view/drawing.h"
#include "view/viewer.h"

#define PAGE_INDENT "  "

/* The style of what is left beside PAGE_INDENT. */
Style page_indented(const Style *style);

/* Each line of `text` as it is. */
void page_append_lines(Buffer *buffer, const char *margin, const char *text);

/* `text` wrapped to the style's width, the margin included. */
void page_append_prose(Buffer *buffer, const char *margin, const char *text, const Style *style);

/* The line below which pairs explode is drawn only where it matters: in a tree that is about to
 * take steps and that reaches down to it. */
Drawing page_drawing(const Number *number, bool takes_steps);

void page_append_tree(Buffer *buffer, const char *margin, const Drawing *drawing,
                      const Style *style);

/* A view that writes about one number, such as working_write(). */
typedef bool NumberView(const Number *number, const Canvas *canvas, Error *error);

/* What a view writes under the puzzle's rules, for a number too small for it to fail on. */
void page_append_view(Buffer *buffer, NumberView *view, const Number *number, const Style *style);

/* The report of `graph`. */
bool page_write_graph(const Number *number, const Canvas *canvas, Error *error);

#endif
