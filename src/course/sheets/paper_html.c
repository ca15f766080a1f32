/* A page to fill in or to print. Its script knows nothing of the text form that it saves: the
 * pieces of that are in its data attributes. */
#include "course/sheets/paper.h"
#include "view/escape.h"

static const unsigned char styles[] = {
#include "course/sheets/paper.css.inc"
    0};

static const unsigned char script[] = {
#include "course/sheets/paper.js.inc"
    0};

static const char instructions[] =
    "<p class=\"on-screen\">Type your answers in the boxes. This browser keeps them if you leave. "
    "When you have finished, save them with the button at the end, and hand in that file.</p>\n"
    "<noscript><p class=\"on-screen\"><strong>This viewer cannot save answers. Open the page in a "
    "browser, or print it.</strong></p></noscript>\n";

static const char buttons[] =
    "<footer class=\"on-screen\">\n<button id=\"save\">Save my answers</button>\n"
    "<button type=\"button\" id=\"clear\">Clear</button>\n<p id=\"status\" role=\"status\"></p>\n"
    "<details><summary>If no file appears</summary><p>Copy this into an e-mail instead.</p>\n"
    "<textarea id=\"copy\" rows=\"8\" readonly aria-label=\"Your answers as text\"></textarea>\n"
    "</details>\n</footer>\n";

/* Frees the text. */
static void append_attribute(Buffer *buffer, const char *name, Buffer *text)
{
    buffer_printf(buffer, " %s=\"", name);
    escape_xml(buffer, buffer_text(text));
    buffer_append_char(buffer, '"');
    buffer_free(text);
}

static void set_passage(Writer *out, PassageKind kind, const char *text)
{
    static const struct {
        const char *open;
        const char *close;
    } tags[] = {
        [PASSAGE_PROSE] = {"<p class=\"why\">", "</p>\n"},
        [PASSAGE_FIGURE] = {"<pre>", "</pre>\n"},
        [PASSAGE_ANSWER] = {"<p class=\"answer\"><code>", "</code></p>\n"},
    };
    buffer_append(&out->text, tags[kind].open);
    escape_xml(&out->text, text);
    buffer_append(&out->text, tags[kind].close);
}

static void append_box(Buffer *buffer, const Paper *paper, int index)
{
    const Question *question = &paper->sheet->questions[index];
    int lines = paper_lines_for(question);
    buffer_printf(buffer,
                  "<textarea class=\"reply on-screen\" rows=\"%d\" aria-labelledby=\"q%d\" "
                  "spellcheck=\"false\" autocapitalize=\"off\" autocorrect=\"off\"",
                  lines, index + 1);
    Buffer heading = {0};
    paper_append_heading(&heading, paper, index);
    append_attribute(buffer, "data-heading", &heading);
    buffer_append(buffer, "></textarea>\n<p class=\"aids on-screen\">");
    if (question_wants_states(question)) {
        buffer_append(buffer, "<button type=\"button\" class=\"copy-down\">Copy the number "
                              "down</button> ");
    }
    buffer_append(buffer, "<output></output></p>\n<pre class=\"typed\"></pre>\n");
    buffer_append_repeated(buffer, "<div class=\"line\"></div>\n", (size_t)lines);
}

static void write_question(Writer *out, const Paper *paper, int index)
{
    Buffer *buffer = &out->text;
    const Question *question = &paper->sheet->questions[index];
    buffer_printf(buffer, "<section>\n<h2 id=\"q%d\">%d. ", index + 1, index + 1);
    question_append_prompt(buffer, question);
    buffer_append(buffer, " <small>");
    buffer_append_count(buffer, (uint64_t)question->points, "point");
    buffer_append(buffer, "</small></h2>\n<p class=\"subject\"><code>");
    question_append_subject(buffer, question);
    buffer_append(buffer, "</code></p>\n<figure>\n");
    Drawing drawing = question_drawing(question);
    draw_svg(buffer, &drawing);
    buffer_append(buffer, "</figure>\n");
    if (paper->is_key) {
        buffer_append(buffer, "<div class=\"work\">\n");
        solution_set(out, question, set_passage);
    } else {
        buffer_printf(buffer, "<div class=\"work\" style=\"--columns: %d\">\n",
                      paper_columns_for(question));
        append_box(buffer, paper, index);
    }
    buffer_append(buffer, "</div>\n</section>\n");
}

static void append_opening(Buffer *buffer, const Paper *paper)
{
    const char *title = paper->is_key ? "Snailfish numbers: answers" : "Snailfish numbers";
    buffer_printf(buffer,
                  "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<title>%s</title>\n<style>\n%s</style>\n</head>\n<body>\n"
                  "<form autocomplete=\"off\" data-stem=\"%s\" data-end=\"" PAPER_LAST_LINE "\"",
                  title, (const char *)styles, paper->student ? paper->student->stem : "");
    Buffer top = {0};
    paper_append_top(&top, paper);
    append_attribute(buffer, "data-top", &top);
    buffer_printf(buffer,
                  ">\n<header>\n<h1>%s</h1>\n"
                  "<label class=\"name\">Name: <input id=\"name\" dir=\"auto\" %s value=\"",
                  title, paper->is_key ? "readonly" : "required");
    escape_xml(buffer, paper->student ? paper->student->name : "");
    buffer_append(buffer, "\"></label>\n</header>\n<p class=\"edition\">");
    sheet_append_header(buffer, &paper->sheet->header);
    buffer_printf(buffer, "; out of %d</p>\n<p>", paper->sheet->points);
    paper_append_rules(buffer, paper->sheet);
    buffer_printf(buffer, "</p>\n%s", paper->is_key ? "" : instructions);
}

void paper_write_html(Writer *out, const Paper *paper)
{
    Buffer *buffer = &out->text;
    append_opening(buffer, paper);
    for (int i = 0; i < paper->sheet->header.count; i++) {
        write_question(out, paper, i);
    }
    if (paper->is_key) {
        buffer_append(buffer, "</form>\n");
    } else {
        buffer_printf(buffer, "%s</form>\n<script type=\"module\">\n%s</script>\n", buttons,
                      (const char *)script);
    }
    buffer_append(buffer, "</body>\n</html>\n");
}
