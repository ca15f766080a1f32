#include "course/sheets/paper.h"
#include "view/escape.h"

/* The characters that can be written by hand on a line beside the tree. */
enum { COLUMNS_BESIDE_TREE = 35 };

static const unsigned char preamble[] = {
#include "course/sheets/preamble.tex.inc"
    0};

/* The narration holds none of TeX's special characters. */
static void set_passage(Writer *out, PassageKind kind, const char *text)
{
    if (kind == PASSAGE_FIGURE) {
        buffer_printf(&out->text, "{\\footnotesize\\begin{verbatim}\n%s\\end{verbatim}\n}\n", text);
    } else {
        buffer_printf(&out->text, "\\%s{%s}\n", kind == PASSAGE_PROSE ? "why" : "answer", text);
    }
}

static void write_question(Writer *out, const Paper *paper, int index)
{
    Buffer *buffer = &out->text;
    const Question *question = &paper->sheet->questions[index];
    Drawing drawing = question_drawing(question);
    buffer_append(buffer, "\n\\sbox\\tree{");
    draw_tikz(buffer, &drawing);
    buffer_printf(buffer, "}\n\\begin{question}{%d}{", index + 1);
    question_append_prompt(buffer, question);
    buffer_append(buffer, "}{");
    buffer_append_count(buffer, (uint64_t)question->points, "point");
    buffer_append(buffer, "}{");
    question_append_subject(buffer, question);
    buffer_append(buffer, "}\n");
    if (paper->is_key) {
        solution_set(out, question, set_passage);
    } else {
        buffer_append(buffer,
                      paper_columns_for(question) > COLUMNS_BESIDE_TREE ? "\\undertree\n" : "");
        buffer_append_repeated(buffer, "\\answerline\n", (size_t)paper_lines_for(question));
    }
    buffer_append(buffer, "\\end{question}\n");
}

void paper_write_tex(Writer *out, const Paper *paper)
{
    Buffer *buffer = &out->text;
    buffer_printf(buffer, "%s\n\\begin{document}\n{\\Large\\bfseries Snailfish numbers%s}\\hfill\n",
                  (const char *)preamble, paper->is_key ? ": answers" : "");
    buffer_append(buffer, "Name: \\student{");
    escape_tex(buffer, paper->student ? paper->student->name : "");
    buffer_append(buffer, paper->student ? "}" : "\\rule{65mm}{0.4pt}}");
    buffer_append(buffer, "\\par\\smallskip\n{\\footnotesize ");
    sheet_append_header(buffer, &paper->sheet->header);
    buffer_printf(buffer, "; out of %d}\\par\\medskip\n", paper->sheet->points);
    paper_append_rules(buffer, paper->sheet);
    buffer_append_char(buffer, '\n');
    for (int i = 0; i < paper->sheet->header.count; i++) {
        write_question(out, paper, i);
    }
    buffer_append(buffer, "\\end{document}\n");
}
