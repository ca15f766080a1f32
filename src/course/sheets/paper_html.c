#include "course/sheets/names.h"
#include "course/sheets/paper.h"

static const unsigned char styles[] = {
#include "course/sheets/paper.css.inc"
    0};

static void append_solution(Buffer *buffer, const Question *question)
{
    static const struct {
        const char *open;
        const char *close;
    } tags[] = {
        [PASSAGE_PROSE] = {"<p class=\"why\">", "</p>\n"},
        [PASSAGE_FIGURE] = {"<pre>", "</pre>\n"},
        [PASSAGE_ANSWER] = {"<p class=\"answer\"><code>", "</code></p>\n"},
    };
    Solution solution = solution_work_out(question, &paper_style);
    for (size_t i = 0; i < solution.count; i++) {
        const Passage *passage = &solution.items[i];
        buffer_append(buffer, tags[passage->kind].open);
        name_append_html(buffer, passage->text);
        buffer_append(buffer, tags[passage->kind].close);
    }
    solution_free(&solution);
}

static void append_question(Buffer *buffer, const Paper *paper, int index)
{
    const Question *question = &paper->sheet->questions[index];
    buffer_printf(buffer, "<section>\n<h2>%d. ", index + 1);
    question_append_prompt(buffer, question);
    buffer_append(buffer, " <small>");
    buffer_append_count(buffer, (uint64_t)question->points, "point");
    buffer_append(buffer, "</small></h2>\n<p class=\"subject\"><code>");
    question_append_subject(buffer, question);
    buffer_append(buffer, "</code></p>\n<figure>\n");
    Drawing drawing = question_drawing(question);
    draw_svg(buffer, &drawing);
    buffer_append(buffer, "</figure>\n<div class=\"work\">\n");
    if (paper->is_key) {
        append_solution(buffer, question);
    } else {
        buffer_append_repeated(buffer, "<div class=\"line\"></div>\n",
                               (size_t)paper_lines_for(question));
    }
    buffer_append(buffer, "</div>\n</section>\n");
}

void paper_append_html(Buffer *buffer, const Paper *paper)
{
    const char *title = paper->is_key ? "Snailfish numbers: answers" : "Snailfish numbers";
    buffer_printf(buffer,
                  "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<title>%s</title>\n<style>\n%s</style>\n</head>\n<body>\n<header>\n<h1>%s</h1>\n"
                  "<p class=\"name\">Name: <span dir=\"auto\">",
                  title, (const char *)styles, title);
    name_append_html(buffer, paper->name);
    buffer_append(buffer, "</span></p>\n</header>\n<p class=\"edition\">");
    sheet_append_header(buffer, &paper->sheet->header);
    buffer_printf(buffer, "; out of %d</p>\n<p>%s</p>\n", paper->sheet->points, paper_rules);
    for (int i = 0; i < paper->sheet->header.count; i++) {
        append_question(buffer, paper, i);
    }
    buffer_append(buffer, "</body>\n</html>\n");
}
