#include "cli/repl/manual.h"

#include "base/spelling.h"
#include "base/wrap.h"
#include "cli/repl/directive.h"
#include "cli/repl/preview.h"
#include "lang/help.h"
#include "view/terminal/ink.h"

#include <inttypes.h>
#include <string.h>

enum { INDENT = 2, WIDEST_PAGE = 80, LEAST_COLUMNS_FOR_TABLES = 60 };

typedef struct {
    Buffer text;
    Style style;
} Page;

static const char *const titles[HELP_SECTION_COUNT] = {
    [HELP_KEYWORDS] = "Keywords",
    [HELP_BUILTINS] = "Built-ins",
    [HELP_SETTINGS] = "Settings",
};

static void add_prose(Page *page, size_t indent, const char *prose)
{
    buffer_append_repeated(&page->text, " ", indent);
    wrap_append(&page->text, prose, indent, (size_t)page->style.columns);
}

static void add_heading(Page *page, const char *heading)
{
    ink_append(&page->text, heading, INK_STRONG, &page->style);
    buffer_append_char(&page->text, '\n');
}

/* Two columns, or one under the other on a narrow screen. */
static void add_row(Page *page, const char *left, int width, const char *right)
{
    size_t indent = (size_t)INDENT * 2;
    if (page->style.columns < LEAST_COLUMNS_FOR_TABLES) {
        buffer_printf(&page->text, "  %s\n    ", left);
    } else {
        buffer_printf(&page->text, "  %-*s  ", width, left);
        indent += (size_t)width;
    }
    wrap_append(&page->text, right, indent, (size_t)page->style.columns);
}

static void add_directive(Page *page, const Directive *directive)
{
    Buffer usage = {0};
    directive_append_usage(&usage, directive);
    add_row(page, buffer_text(&usage), (int)strlen(":help [NAME]"), directive->summary);
    buffer_free(&usage);
}

static void add_names(Page *page, HelpSection section)
{
    Buffer names = {0};
    const HelpEntry *entry = NULL;
    for (size_t i = 0; (entry = help_entry(section, i)); i++) {
        buffer_printf(&names, "%s%s", i > 0 ? " " : "", entry->name);
    }
    add_heading(page, titles[section]);
    add_prose(page, INDENT, buffer_text(&names));
    buffer_free(&names);
}

static void add_overview(Page *page)
{
    static const char *const tour[][2] = {
        {"let a = [[[[9,8],7],6],5]", "Names a snailfish number."},
        {"mag(a + [1,2])", "Adds, reduces, and takes the magnitude."},
        {"explain a + [1,2]", "Goes through the steps; try `step` too."},
    };
    add_heading(page, "To begin");
    for (size_t i = 0; i < COUNT_OF(tour); i++) {
        add_row(page, tour[i][0], (int)strlen(tour[0][0]), tour[i][1]);
    }
    for (HelpSection section = 0; section < HELP_SECTION_COUNT; section++) {
        add_names(page, section);
    }
    add_heading(page, "Commands");
    for (size_t i = 0; directive_at(i); i++) {
        add_directive(page, directive_at(i));
    }
    add_prose(page, 0, "`help NAME` explains any of these, and `help rules` how numbers reduce.");
}

static void add_rules(Page *page, const Rules *rules)
{
    Buffer prose = {0};
    add_prose(
        page, 0,
        "A snailfish number is a regular number (0, 1, 2, ...) or a pair of snailfish "
        "numbers. a + b is the pair [a,b], reduced. To reduce, repeat until neither applies:");
    add_heading(page, "1. Explode");
    buffer_printf(&prose,
                  "Take the leftmost pair of two regular numbers that lies inside %" PRId64
                  " or more "
                  "pairs. Add its left value to the nearest regular number on its left, if any, "
                  "and its right value to the nearest on its right. The pair becomes 0.",
                  puzzle_rules.depth);
    add_prose(page, INDENT, buffer_text(&prose));
    add_heading(page, "2. Split, only if nothing can explode");
    buffer_truncate(&prose, 0);
    buffer_printf(&prose,
                  "Take the leftmost regular number that is %" PRId64 " or more. It becomes the "
                  "pair of its half rounded down and its half rounded up.",
                  puzzle_rules.threshold);
    add_prose(page, INDENT, buffer_text(&prose));
    add_prose(page, 0,
              "The magnitude of a regular number is itself. That of a pair is 3 times its left "
              "side's plus 2 times its right side's.");
    if (!rules_are_puzzle(rules)) {
        buffer_truncate(&prose, 0);
        buffer_append(&prose, "Those are the puzzle's rules. Yours differ: ");
        rules_append_changes(&prose, rules);
        buffer_append_char(&prose, '.');
        add_prose(page, 0, buffer_text(&prose));
    }
    buffer_free(&prose);
}

static void add_entry(Page *page, const HelpEntry *entry)
{
    add_heading(page, entry->signature);
    add_prose(page, INDENT, entry->summary);
    buffer_printf(&page->text, "  example: %s\n", entry->example);
    Source rest = source_from_string("", entry->result ? entry->result : "");
    for (Source line; source_take_line(&rest, &line);) {
        buffer_printf(&page->text, "  %-8s %.*s\n", line.first_line == 1 ? "prints:" : "",
                      (int)line.length, line.text);
    }
}

/* Adds every meaning of the name that was typed, and looks for the one that it nearly is. */
static void add_meanings(Page *page, Spelling *spelling)
{
    const char *name = spelling->typed;
    for (HelpSection section = 0; section < HELP_SECTION_COUNT; section++) {
        const HelpEntry *entry = NULL;
        for (size_t i = 0; (entry = help_entry(section, i)); i++) {
            if (strcmp(entry->name, name) == 0) {
                add_entry(page, entry);
            }
            spelling_offer(spelling, entry->name);
        }
    }
    const Directive *directive = NULL;
    for (size_t i = 0; (directive = directive_at(i)); i++) {
        if (strcmp(directive->name + (name[0] != ':'), name) == 0) {
            add_directive(page, directive);
        }
    }
    spelling_offer(spelling, "rules");
}

bool manual_show(Workspace *workspace, const char *topic, Error *error)
{
    Page page = {.style = workspace_style(workspace)};
    page.style.columns = page.style.columns < WIDEST_PAGE ? page.style.columns : WIDEST_PAGE;
    Spelling spelling = {.typed = topic};
    if (!topic[0]) {
        add_overview(&page);
    } else if (strcmp(topic, "rules") == 0) {
        add_rules(&page, workspace_rules(workspace));
    } else {
        Preview preview = {&page.text, workspace_rules(workspace), page.style, SIZE_MAX};
        preview_append_function(&preview, workspace_find(workspace, topic)->function);
        add_meanings(&page, &spelling);
    }
    bool is_known = page.text.length > 0;
    buffer_write(&page.text, stdout);
    buffer_free(&page.text);
    if (!is_known) {
        error_set(error, ERROR_USAGE, "there is no help on '%.40s'", topic);
        if (spelling.closest) {
            error_hint(error, "did you mean `help %s`?", spelling.closest);
        } else {
            error_hint(error, "`help` alone lists the names");
        }
    }
    return is_known;
}
