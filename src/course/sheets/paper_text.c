/* The sheet that is also the answer form. Whatever is not an answer is a heading or a comment,
 * so a key is simply a sheet that has been filled in. returned.c reads it back. */
#include "course/questions/page_text.h"
#include "course/sheets/paper.h"

static const char comment[] = "# ";
static const char figure[] = "#   ";

static const char instructions[] =
    "Type your name above and your answers under the questions, then hand this file back. Lines "
    "that start with # are not read. Leave the first line and the headings as they are.";

static void append_solution(Buffer *buffer, const Question *question)
{
    Style style = page_indented(&paper_style);
    Solution solution = solution_work_out(question, &style);
    for (size_t i = 0; i < solution.count; i++) {
        const Passage *passage = &solution.items[i];
        if (passage->kind == PASSAGE_PROSE) {
            page_append_prose(buffer, comment, passage->text, &paper_style);
        } else {
            page_append_lines(buffer, passage->kind == PASSAGE_FIGURE ? comment : "",
                              passage->text);
        }
    }
    solution_free(&solution);
}

static void append_question(Buffer *buffer, const Question *question, int64_t number)
{
    buffer_printf(buffer, "question %d (", (int)number);
    buffer_append_count(buffer, (uint64_t)question->points, "point");
    buffer_append(buffer, "). ");
    question_append_prompt(buffer, question);
    buffer_printf(buffer, "\n%s", figure);
    question_append_subject(buffer, question);
    buffer_append(buffer, "\n#\n");
    Drawing drawing = question_drawing(question);
    page_append_tree(buffer, figure, &drawing, &paper_style);
    buffer_append(buffer, "answer:\n");
}

void paper_append_text(Buffer *buffer, const Paper *paper)
{
    const Sheet *sheet = paper->sheet;
    sheet_append_header(buffer, &sheet->header);
    buffer_append(buffer, paper->is_key ? "\n" PAPER_KEY_MARK "\n" : "\n");
    buffer_printf(buffer, "\nname:%s%s\n\n", *paper->name ? " " : "", paper->name);
    page_append_prose(buffer, comment, instructions, &paper_style);
    buffer_append(buffer, "#\n");
    page_append_prose(buffer, comment, paper_rules, &paper_style);
    buffer_append_char(buffer, '\n');
    for (int64_t i = 0; i < sheet->header.count; i++) {
        append_question(buffer, &sheet->questions[i], i + 1);
        if (paper->is_key) {
            append_solution(buffer, &sheet->questions[i]);
        }
        buffer_append(buffer, "\n\n");
    }
    buffer_append(buffer, "end of sheet\n");
}
