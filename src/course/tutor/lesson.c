/* In lessons.txt, a line "== NAME" or "== NAME again" starts a lesson. Paragraphs are wrapped to
 * fit, indented lines stay as they are, and a line such as "@draw [1,2]" becomes a picture. */
#include "course/tutor/lesson.h"

#include "text/number_text.h"
#include "view/narration.h"
#include "view/terminal/trace.h"
#include "view/terminal/working.h"

#include <assert.h>
#include <string.h>

static const unsigned char lessons[] = {
#include "course/tutor/lessons.txt.inc"
    0};

void lesson_draw(const TutorOptions *options, const Drawing *drawing)
{
    if (options->illustrator) {
        options->illustrator->draw(options->illustrator, options->out, drawing);
        return;
    }
    Indent indent = writer_indent(options->out, "  ");
    draw_in_text(options->out, drawing);
    writer_outdent(options->out, indent);
}

static void write_number(Writer *out, const char *label, const Number *number)
{
    buffer_printf(&out->text, "  %s", label);
    number_append_text(&out->text, number);
    buffer_append_char(&out->text, '\n');
}

static void show_tree(const TutorOptions *options, const Number *number)
{
    write_number(options->out, "", number);
    buffer_append_char(&options->out->text, '\n');
    Drawing drawing = state_drawing(number);
    lesson_draw(options, &drawing);
}

/* The tree with its next step highlighted, that step in words, and the states around it. */
static void show_step(const TutorOptions *options, const Number *number)
{
    Redex redex = {0};
    Event event;
    redex_due(number, &redex);
    Number *after = step_fire(number, &puzzle_rules, &redex, &event, &(Error){0});
    Drawing drawing = state_drawing(number);
    drawing.step = &event;
    lesson_draw(options, &drawing);

    Writer *out = options->out;
    Indent indent = writer_indent(out, "  ");
    Paragraph paragraph = writer_begin_paragraph(out);
    narrate_what(&out->text, &event, &puzzle_rules);
    writer_end_paragraph(out, paragraph);
    writer_outdent(out, indent);
    write_number(out, "Before: ", number);
    write_number(out, "After:  ", after);
    number_release(after);
}

static bool write_trace(const Number *number, bool is_addition, const Canvas *canvas, Error *error)
{
    Viewer *trace = trace_open(canvas);
    Reducer reducer = {.rules = canvas->rules, .observer = &trace->observer};
    Number *result = is_addition ? reduce_addition(&reducer, number_child(number, SIDE_LEFT),
                                                   number_child(number, SIDE_RIGHT), error)
                                 : reduce(&reducer, number, error);
    bool is_written = result && trace->finish(trace, NULL, error);
    number_release(result);
    trace->free(trace);
    return is_written;
}

static bool starts_with(const Source *line, const char *word)
{
    return strncmp(line->text, word, strlen(word)) == 0;
}

/* A lesson's numbers are so small that a view fails only on Ctrl-C, which the caller will see. */
static void show_view(Writer *out, const Source *line, const Number *number)
{
    Canvas canvas = {.out = out, .rules = puzzle_rules};
    Error interrupted = {0};
    Indent indent = writer_indent(out, "  ");
    if (starts_with(line, "@magnitude")) {
        working_write(number, &canvas, &interrupted);
    } else {
        write_trace(number, starts_with(line, "@add"), &canvas, &interrupted);
    }
    writer_outdent(out, indent);
    error_clear(&interrupted);
}

static void show_picture(const TutorOptions *options, const Source *line)
{
    size_t offset = strcspn(line->text, "[");
    Number *number = number_scan(line, &offset, &(Error){0});
    assert(number);
    if (starts_with(line, "@draw")) {
        show_tree(options, number);
    } else if (starts_with(line, "@step")) {
        show_step(options, number);
    } else {
        show_view(options->out, line, number);
    }
    number_release(number);
}

static Source find_lesson(const Topic *topic, LessonKind kind)
{
    Buffer heading = {0};
    buffer_printf(&heading, "== %s%s\n", topic->name, kind == LESSON_AGAIN ? " again" : "");
    const char *start = strstr((const char *)lessons, buffer_text(&heading));
    assert(start);
    start += heading.length;
    buffer_free(&heading);
    const char *next = strstr(start, "== ");
    return (Source){topic->name, start, next ? (size_t)(next - start) : strlen(start), 1};
}

/* Goes on from its first line to the empty one that ends it. */
static void write_paragraph(Writer *out, Source line, Source *rest)
{
    Paragraph paragraph = writer_begin_paragraph(out);
    buffer_append_bytes(&out->text, line.text, line.length);
    while (rest->text[0] != '\n' && source_take_line(rest, &line)) {
        buffer_printf(&out->text, " %.*s", (int)line.length, line.text);
    }
    writer_end_paragraph(out, paragraph);
}

void lesson_write(const TutorOptions *options, const Topic *topic, LessonKind kind)
{
    Source rest = find_lesson(topic, kind);
    for (Source line; source_take_line(&rest, &line);) {
        if (line.text[0] == '@') {
            show_picture(options, &line);
        } else if (line.length == 0 || line.text[0] == ' ') {
            buffer_printf(&options->out->text, "%.*s\n", (int)line.length, line.text);
        } else {
            write_paragraph(options->out, line, &rest);
        }
    }
    buffer_append_char(&options->out->text, '\n');
}
