#include "course/questions/page_text.h"
#include "course/tutor/course.h"
#include "text/number_reader.h"
#include "text/number_writer.h"
#include "view/narration.h"
#include "view/terminal/trace.h"
#include "view/terminal/working.h"

#include <string.h>

static bool write_tree(const Number *number, const Canvas *canvas, Error *error)
{
    (void)error;
    Buffer text = {0};
    number_append_text(&text, number);
    buffer_append(&text, "\n\n");
    Drawing drawing = page_drawing(number, true);
    draw_text(&text, &drawing, &canvas->out->style);
    buffer_append(&canvas->out->text, buffer_text(&text));
    buffer_free(&text);
    return true;
}

/* The tree with its next step marked, that step in words, and the states around it. */
static bool write_step(const Number *number, const Canvas *canvas, Error *error)
{
    Redex redex = {0};
    Event event;
    Number *after = redex_choose(number, &canvas->rules, &redex, &(Error){0})
                        ? step_fire(number, &puzzle_rules, &redex, &event, error)
                        : NULL;
    if (!after) {
        return false;
    }
    Buffer text = {0};
    Buffer prose = {0};
    Drawing drawing = page_drawing(number, true);
    drawing.step = &event;
    draw_text(&text, &drawing, &canvas->out->style);
    narrate_what(&prose, &event, &canvas->rules);
    buffer_append(&prose, "\nBefore: ");
    number_append_text(&prose, number);
    buffer_append(&prose, "\nAfter:  ");
    number_append_text(&prose, after);
    page_append_prose(&text, "", buffer_text(&prose), &canvas->out->style);
    buffer_append(&canvas->out->text, buffer_text(&text));
    buffer_free(&prose);
    buffer_free(&text);
    number_release(after);
    return true;
}

static bool write_addition(const Number *pair, const Canvas *canvas, Error *error)
{
    Viewer *trace = trace_open(canvas);
    Number *sum =
        reduce_addition(&(Reducer){canvas->rules, &trace->observer, NULL},
                        number_child(pair, SIDE_LEFT), number_child(pair, SIDE_RIGHT), error);
    bool is_written = sum && trace->finish(trace, NULL, error);
    number_release(sum);
    trace->free(trace);
    return is_written;
}

static const struct {
    const char *word;
    NumberView *view;
} pictures[] = {
    {"@draw ", write_tree},      {"@step ", write_step},        {"@magnitude ", working_write},
    {"@trace ", write_addition}, {"@graph ", page_write_graph},
};

static void append_picture(Buffer *buffer, const Source *line, const Style *style)
{
    Style indented = page_indented(style);
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        size_t offset = strlen(pictures[i].word);
        if (strncmp(line->text, pictures[i].word, offset) == 0) {
            /* The tests show every lesson, so its numbers are well formed. */
            Number *number = number_scan(line, &offset, NOTATION_PUZZLE, &(Error){0});
            Buffer picture = {0};
            page_append_view(&picture, pictures[i].view, number, &indented);
            page_append_lines(buffer, PAGE_INDENT, buffer_text(&picture));
            buffer_free(&picture);
            number_release(number);
        }
    }
}

static void end_paragraph(Buffer *buffer, Buffer *paragraph, const Style *style)
{
    page_append_prose(buffer, "", buffer_text(paragraph), style);
    buffer_free(paragraph);
}

void lesson_append(Buffer *buffer, const Topic *topic, const Style *style)
{
    Buffer paragraph = {0};
    Source rest = source_from_string(topic->name, (const char *)topic->lesson);
    for (Source line; source_take_line(&rest, &line);) {
        if (line.text[0] == '@') {
            append_picture(buffer, &line, style);
        } else if (line.length == 0 || line.text[0] == ' ') {
            buffer_printf(buffer, "%.*s\n", (int)line.length, line.text);
        } else {
            buffer_append(&paragraph, paragraph.length > 0 ? " " : "");
            buffer_append_bytes(&paragraph, line.text, line.length);
            if (rest.length == 0 || rest.text[0] == '\n') {
                end_paragraph(buffer, &paragraph, style);
            }
        }
    }
    buffer_free(&paragraph);
}
