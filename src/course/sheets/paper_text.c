/* The sheet that is also the answer form. Whatever is not an answer is a heading or a comment,
 * so a key is simply a sheet that has been filled in. returned.c reads it back. */
#include "course/sheets/paper.h"

static const char comment[] = "# ";
static const char figure[] = "#   ";

static const char instructions[] =
    "Type your name above and your answers under the questions, then hand this file back. Lines "
    "that start with # are not read. Leave the first line and the headings as they are.";

static void set_passage(Writer *out, PassageKind kind, const char *text)
{
    Indent indent = writer_indent(out, kind == PASSAGE_ANSWER ? "" : comment);
    if (kind == PASSAGE_PROSE) {
        writer_say(out, "%s", text);
    } else {
        buffer_append(&out->text, text);
    }
    writer_outdent(out, indent);
}

void paper_append_top(Buffer *buffer, const Paper *paper)
{
    sheet_append_header(buffer, &paper->sheet->header);
    buffer_append(buffer, paper->is_key ? "\n" PAPER_KEY_LINE "\n" : "\n");
    buffer_append(buffer, paper->student ? PAPER_PERSONAL_LINE "\n" : "");
}

void paper_append_heading(Buffer *buffer, const Paper *paper, int index)
{
    const Question *question = &paper->sheet->questions[index];
    buffer_printf(buffer, "question %d (", index + 1);
    buffer_append_count(buffer, (uint64_t)question->points, "point");
    buffer_append(buffer, "). ");
    question_append_prompt(buffer, question);
    buffer_printf(buffer, "\n%s", figure);
    question_append_subject(buffer, question);
    buffer_append_char(buffer, '\n');
}

static void write_question(Writer *out, const Paper *paper, int index)
{
    const Question *question = &paper->sheet->questions[index];
    paper_append_heading(&out->text, paper, index);
    Indent indent = writer_indent(out, figure);
    buffer_append_char(&out->text, '\n');
    Drawing drawing = question_drawing(question);
    draw_in_text(out, &drawing);
    writer_outdent(out, indent);
    buffer_append(&out->text, "answer:\n");
    if (paper->is_key) {
        solution_set(out, question, set_passage);
    }
    buffer_append(&out->text, "\n\n");
}

void paper_write_text(Writer *out, const Paper *paper)
{
    paper_append_top(&out->text, paper);
    buffer_printf(&out->text, "\nname:%s%s\n\n", paper->student ? " " : "",
                  paper->student ? paper->student->name : "");
    Indent indent = writer_indent(out, comment);
    writer_say(out, "%s\n", instructions);
    Paragraph rules = writer_begin_paragraph(out);
    paper_append_rules(&out->text, paper->sheet);
    writer_end_paragraph(out, rules);
    writer_outdent(out, indent);
    buffer_append_char(&out->text, '\n');
    for (int i = 0; i < paper->sheet->header.count; i++) {
        write_question(out, paper, i);
    }
    buffer_append(&out->text, PAPER_LAST_LINE "\n");
}
