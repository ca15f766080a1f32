#include "text/homework.h"

#include "base/bounds.h"
#include "base/interrupt.h"
#include "text/clean_lines.h"
#include "text/number_lexer.h"
#include "text/number_text.h"

#include <string.h>

static bool starts_with(const Source *line, size_t offset, const char *prefix)
{
    size_t length = strlen(prefix);
    return line->length - offset >= length && memcmp(line->text + offset, prefix, length) == 0;
}

static void refuse_line(const Source *line, size_t start, Error *error)
{
    error_set(error, ERROR_SYNTAX, "this line is not a pair");
    error_locate(error, line, (Span){start, line->length});
    if (starts_with(line, start, "<") || starts_with(line, start, "Puzzle inputs differ")) {
        error_hint(error, "this looks like a web page saved by mistake: log in, then download the "
                          "input again");
    } else {
        error_hint(error, "a homework has one pair on each line, such as [[1,2],3]; start a title "
                          "or a remark with #");
    }
}

/* Notes that the next number, if one follows, stands on this line. */
static void mark_line(Homework *homework, size_t line)
{
    size_t index = number_list_count(homework->numbers);
    if (homework->marks.count > 0 &&
        homework->marks.items[homework->marks.count - 1].index == index) {
        homework->marks.count--;
    }
    ARRAY_PUSH(&homework->marks, ((LineMark){index, line}));
}

static bool read_line(Homework *homework, const Source *line, Error *error)
{
    NumberToken first = number_lexer_scan(line, 0);
    if (first.kind == NUMBER_TOKEN_END) {
        mark_line(homework, line->first_line + 1);
        return true;
    }
    if (first.kind != NUMBER_TOKEN_OPEN) {
        refuse_line(line, first.span.start, error);
        return false;
    }
    Number *number = number_parse(line, error);
    if (!number) {
        return false;
    }
    number_list_append(homework->numbers, number);
    number_release(number);
    return true;
}

/* Reads all of `block`, and leaves its `first_line` at the line that follows. */
static bool read_block(Homework *homework, CleanReader *clean, Source *block, Error *error)
{
    clean_reader_take(clean, block, homework->numbers);
    for (Source line; source_take_line(block, &line);) {
        if (!interrupt_check(error) || !read_line(homework, &line, error)) {
            return false;
        }
        clean_reader_take(clean, block, homework->numbers);
    }
    if (block->first_line - 1 > MAX_LIST_ITEMS) {
        error_set_limit(error, "the homework has", MAX_LIST_ITEMS, "line");
        return false;
    }
    return true;
}

static bool read_blocks(Input *input, Homework *homework, Error *error)
{
    CleanReader *clean = clean_reader_new();
    Source block = {.first_line = 1};
    bool is_read = input_read_block(input, &block, error);
    while (is_read && block.length > 0) {
        is_read =
            read_block(homework, clean, &block, error) && input_read_block(input, &block, error);
    }
    clean_reader_free(clean);
    return is_read;
}

bool homework_read(Input *input, Homework *homework, Error *error)
{
    *homework = (Homework){.numbers = number_list_new()};
    bool is_read = read_blocks(input, homework, error);
    if (is_read && number_list_count(homework->numbers) == 0) {
        error_set(error, ERROR_SYNTAX, "'%s' holds no numbers", input->name);
        error_hint(error, "a homework has one pair on each line, such as [[1,2],3]");
        is_read = false;
    }
    if (!is_read) {
        homework_free(homework);
    }
    return is_read;
}

bool homework_recognise(const Source *source, Homework *homework)
{
    *homework = (Homework){.numbers = number_list_new()};
    Source block = *source;
    CleanReader *clean = clean_reader_new();
    Error ignored = {0};
    bool is_homework =
        read_block(homework, clean, &block, &ignored) && number_list_count(homework->numbers) >= 2;
    error_clear(&ignored);
    clean_reader_free(clean);
    if (!is_homework) {
        homework_free(homework);
    }
    return is_homework;
}

NumberList *homework_take_numbers(Homework *homework)
{
    NumberList *numbers = homework->numbers;
    homework->numbers = NULL;
    homework_free(homework);
    return numbers;
}

size_t homework_line(const Homework *homework, size_t index)
{
    for (size_t i = homework->marks.count; i > 0; i--) {
        const LineMark *mark = &homework->marks.items[i - 1];
        if (mark->index <= index) {
            return mark->line + (index - mark->index);
        }
    }
    return index + 1;
}

void homework_free(Homework *homework)
{
    number_list_free(homework->numbers);
    free(homework->marks.items);
    *homework = (Homework){0};
}

Lines lines_from_text(const char *text)
{
    Lines lines = {0};
    Source rest = source_from_string("", text);
    for (Source line; source_take_line(&rest, &line);) {
        ARRAY_PUSH(&lines, number_parse(&line, &(Error){0}));
    }
    return lines;
}
