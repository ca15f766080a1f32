#include "session/manual.h"

#include "base/spelling.h"
#include "lang/help.h"
#include "session/directive.h"
#include "session/preview.h"
#include "view/terminal/ink.h"

#include <inttypes.h>
#include <string.h>

enum { LEAST_COLUMNS_FOR_TABLES = 60, ROOM_FOR_VALUE = 300 };

static const HelpEntry terms[] = {
    {"redex", "redex",
     "A place where a rule applies: a pair that can explode, or a regular number that can split. "
     "The word is short for \"reducible expression\".",
     "len(redexes([10,[11,1]]))", "2"},
    {"normal form", "normal form",
     "A number with no redex, where a reduction ends. The puzzle calls it reduced.",
     "reduce([10,1])", "[[5,5],1]"},
    {"confluence", "confluence",
     "Rules are confluent if any two ways on from one number can be brought together again, so "
     "that the order of the steps cannot change the result. The puzzle's are not, which is why it "
     "fixes an order. `graph` shows every way.",
     "len(normal_forms([[[[[1,2],[3,4]],5],6],[7,8]]))", "2"},
    {"termination", "termination",
     "Rules terminate if no reduction can go on for ever. The puzzle's do, though a reduction can "
     "be long; `set steps` says where to give up.",
     "next([1,2]) == [1,2]", "true"},
    {"magnitude", "magnitude",
     "That of a regular number is itself. By the puzzle's rules, that of a pair is 3 times its "
     "left side's plus 2 times its right side's.",
     "mag([9,1])", "29"},
    {"path", "path",
     "A place in a number, as the turns that lead there from the root: L for left, R for right.",
     "at([[1,2],3], \"LR\")", "2"},
};

const HelpEntry *manual_term(size_t index)
{
    return index < COUNT_OF(terms) ? &terms[index] : NULL;
}

static void write_heading(Writer *out, const char *heading)
{
    ink_append(&out->text, heading, INK_STRONG, &out->style);
    buffer_append_char(&out->text, '\n');
}

/* A heading, and the start of an indented paragraph under it. */
static Paragraph begin_section(Writer *out, const char *heading)
{
    write_heading(out, heading);
    buffer_append(&out->text, "  ");
    return writer_begin_paragraph(out);
}

/* Two columns, or one under the other on a narrow screen. */
static void write_row(Writer *out, const char *left, int width, const char *right)
{
    if (out->style.columns < LEAST_COLUMNS_FOR_TABLES) {
        buffer_printf(&out->text, "  %s\n    ", left);
    } else {
        buffer_printf(&out->text, "  %-*s  ", width, left);
    }
    writer_say(out, "%s", right);
}

static void write_directive(Writer *out, const Directive *directive)
{
    Buffer usage = {0};
    directive_append_usage(&usage, directive);
    write_row(out, buffer_text(&usage), (int)strlen(":help [NAME]"), directive->summary);
    buffer_free(&usage);
}

static void write_names(Writer *out, HelpSection section)
{
    static const char *const titles[HELP_SECTION_COUNT] = {
        [HELP_KEYWORDS] = "Keywords",
        [HELP_BUILTINS] = "Built-ins",
        [HELP_SETTINGS] = "Settings",
    };
    Paragraph names = begin_section(out, titles[section]);
    for (size_t i = 0; help_entry(section, i); i++) {
        buffer_printf(&out->text, "%s%s", i > 0 ? " " : "", help_entry(section, i)->name);
    }
    writer_end_paragraph(out, names);
}

static void write_terms(Writer *out)
{
    Paragraph names = begin_section(out, "Terms");
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        buffer_printf(&out->text, "%s%s", i > 0 ? ", " : "", terms[i].name);
    }
    writer_end_paragraph(out, names);
}

static void write_overview(Writer *out)
{
    static const char *const tour[][2] = {
        {"let a = [[[[9,8],7],6],5]", "Names a snailfish number."},
        {"mag(a + [1,2])", "Adds, reduces, and takes the magnitude."},
        {"explain a + [1,2]", "Goes through the steps; try `step` too."},
    };
    write_heading(out, "To begin");
    for (size_t i = 0; i < COUNT_OF(tour); i++) {
        write_row(out, tour[i][0], (int)strlen(tour[0][0]), tour[i][1]);
    }
    for (HelpSection section = 0; section < HELP_SECTION_COUNT; section++) {
        write_names(out, section);
    }
    write_terms(out);
    write_heading(out, "Commands");
    for (size_t i = 0; directive_at(i); i++) {
        write_directive(out, directive_at(i));
    }
    writer_say(out, "`help NAME` explains any of these, and `help rules` how numbers reduce.");
}

static void write_rules(Writer *out, const Rules *rules)
{
    writer_say(out, "A snailfish number is a regular number (0, 1, 2, ...) or a pair of snailfish "
                    "numbers. a + b is the pair [a,b], reduced. To reduce, repeat until neither "
                    "applies:");
    begin_section(out, "1. Explode");
    writer_say(out,
               "Take the leftmost pair of two regular numbers that lies inside %" PRId64 " or more "
               "pairs. Add its left value to the nearest regular number on its left, if any, and "
               "its right value to the nearest on its right. The pair becomes 0.",
               puzzle_rules.depth);
    begin_section(out, "2. Split, only if nothing can explode");
    writer_say(out,
               "Take the leftmost regular number that is %" PRId64 " or more. It becomes the "
               "pair of its half rounded down and its half rounded up.",
               puzzle_rules.threshold);
    writer_say(out, "The magnitude of a regular number is itself. That of a pair is 3 times its "
                    "left side's plus 2 times its right side's.");
    if (!rules_are_puzzle(rules)) {
        Paragraph changes = writer_begin_paragraph(out);
        buffer_append(&out->text, "Those are the puzzle's rules. Yours differ: ");
        rules_append_changes(&out->text, rules);
        buffer_append_char(&out->text, '.');
        writer_end_paragraph(out, changes);
    }
}

static void write_entry(Writer *out, const HelpEntry *entry)
{
    begin_section(out, entry->signature);
    writer_say(out, "%s", entry->summary);
    buffer_printf(&out->text, "  example: %s\n", entry->example);
    Source rest = source_from_string("", entry->result ? entry->result : "");
    for (Source line; source_take_line(&rest, &line);) {
        buffer_printf(&out->text, "  %-8s %.*s\n", line.first_line == 1 ? "prints:" : "",
                      (int)line.length, line.text);
    }
}

static void consider_entry(Writer *out, const HelpEntry *entry, Spelling *spelling)
{
    if (strcmp(entry->name, spelling->typed) == 0) {
        write_entry(out, entry);
    }
    spelling_offer(spelling, entry->name);

    /* The start of a name says more than two edits do. */
    bool is_near = spelling->closest && spelling->distance < 2;
    if (!is_near && strncmp(entry->name, spelling->typed, strlen(spelling->typed)) == 0) {
        *spelling = (Spelling){spelling->typed, entry->name, .distance = 1};
    }
}

/* Writes every meaning of the name that was typed, and looks for the one that it nearly is. */
static void write_meanings(Writer *out, Spelling *spelling)
{
    const char *name = spelling->typed;
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        consider_entry(out, &terms[i], spelling);
    }
    for (HelpSection section = 0; section < HELP_SECTION_COUNT; section++) {
        for (size_t i = 0; help_entry(section, i); i++) {
            consider_entry(out, help_entry(section, i), spelling);
        }
    }
    for (size_t i = 0; directive_at(i); i++) {
        if (strcmp(directive_at(i)->name + (name[0] != ':'), name) == 0) {
            write_directive(out, directive_at(i));
        }
    }
    spelling_offer(spelling, "rules");
}

bool manual_show(Session *session, const char *topic, Error *error)
{
    Writer *out = session->out;
    const Rules *rules = session_rules(session);
    size_t start = out->text.length;
    Spelling spelling = {.typed = topic};
    if (!topic[0]) {
        write_overview(out);
    } else if (strcmp(topic, "rules") == 0) {
        write_rules(out, rules);
    } else {
        const Symbol *symbol = session_find(session, topic);
        preview_write_variable(&(Preview){out, rules, ROOM_FOR_VALUE}, symbol);
        preview_write_definition(&(Preview){out, rules, SIZE_MAX}, symbol);
        write_meanings(out, &spelling);
    }
    if (out->text.length > start) {
        return true;
    }
    error_set(error, ERROR_USAGE, "there is no help on '%.40s'", topic);
    if (spelling.closest) {
        error_hint(error, "did you mean `help %s`?", spelling.closest);
    } else {
        error_hint(error, "`help` alone lists the names");
    }
    return false;
}
