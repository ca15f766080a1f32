#include "mistakes/mistake.h"

#include <string.h>

MistakeSet mistake_named(const char *name)
{
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        if (strcmp(mistakes[i].form, name) == 0) {
            return mistake_bit(i);
        }
    }
    return 0;
}

MistakeSet mistakes_of_pieces(Piece first, Piece last)
{
    MistakeSet set = 0;
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        if (mistakes[i].piece >= first && mistakes[i].piece <= last) {
            set |= mistake_bit(i);
        }
    }
    return set;
}

MistakeSet mistakes_of_rules(void)
{
    MistakeSet set = 0;
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        set |= mistakes[i].habit == HABIT_NONE ? mistake_bit(i) : 0;
    }
    return set;
}

/* The rules may be a user's own, so each stays within its bounds. */
static void apply_change(Rules *rules, const Mistake *mistake)
{
    const Rules *change = &mistake->change;
    rules->depth += rules->depth + change->depth >= 1 ? change->depth : 0;
    rules->threshold += rules->threshold < INT64_MAX ? change->threshold : 0;
    if (mistake->piece == PIECE_WEIGHTS) {
        int64_t left = rules->weights[SIDE_LEFT];
        rules->weights[SIDE_LEFT] = rules->weights[SIDE_RIGHT];
        rules->weights[SIDE_RIGHT] = left;
    }
    rules->halves = change->halves ? change->halves : rules->halves;
    rules->neighbour = change->neighbour ? change->neighbour : rules->neighbour;
}

void mistakes_apply(Rules *rules, MistakeSet set)
{
    Quirk quirks = QUIRK_NONE;
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        if (mistake_is_in(set, i)) {
            apply_change(rules, &mistakes[i]);
            quirks |= mistakes[i].quirks;
        }
    }
    if (quirks != QUIRK_NONE) {
        rules->strategy = strategy_with_quirks(quirks);
    }
}

Rules mistake_rules(MistakeSet set)
{
    Rules rules = puzzle_rules;
    mistakes_apply(&rules, set);
    return rules;
}

Habit mistake_habits(MistakeSet set)
{
    Habit habits = HABIT_NONE;
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        habits |= mistake_is_in(set, i) ? mistakes[i].habit : HABIT_NONE;
    }
    return habits;
}

/* The row after the last form of the mistake that starts at `first`. */
static size_t end_of_forms(size_t first)
{
    size_t end = first + 1;
    while (end < MISTAKE_COUNT && strcmp(mistakes[end].name, mistakes[first].name) == 0) {
        end++;
    }
    return end;
}

static MistakeSet forms_from(size_t first)
{
    return mistake_bit(end_of_forms(first)) - mistake_bit(first);
}

void mistakes_append_names(Buffer *buffer, MistakeSet set, const char *separator)
{
    const char *before = "";
    for (size_t first = 0; first < MISTAKE_COUNT; first = end_of_forms(first)) {
        if (set & forms_from(first)) {
            buffer_printf(buffer, "%s%s", before, mistakes[first].name);
            before = separator;
        }
    }
}

MistakeSet mistakes_first_forms(MistakeSet set)
{
    MistakeSet firsts = 0;
    for (size_t first = 0; first < MISTAKE_COUNT; first = end_of_forms(first)) {
        firsts |= set & forms_from(first) ? mistake_bit(first) : 0;
    }
    return firsts;
}

void mistake_append_explanation(Buffer *buffer, MistakeSet forms, size_t first, Voice voice)
{
    static const char *const subjects[] = {
        [VOICE_OF_PROGRAM] = ": it ", [VOICE_TO_PERSON] = ": you ", [VOICE_OF_CLASS] = ": they "};
    const char *before = subjects[voice];
    buffer_append(buffer, mistakes[first].name);
    for (size_t i = first; i < end_of_forms(first); i++) {
        if (mistake_is_in(forms, i)) {
            buffer_printf(buffer, "%s%s", before,
                          voice == VOICE_OF_PROGRAM ? mistakes[i].behaviour : mistakes[i].deed);
            before = ", or ";
        }
    }
    buffer_printf(buffer, ". %s", mistakes[first].rule);
}

void mistakes_explain(Writer *out, MistakeSet set, Voice voice)
{
    for (size_t first = 0; first < MISTAKE_COUNT; first = end_of_forms(first)) {
        if (set & forms_from(first)) {
            buffer_append(&out->text, "  ");
            Paragraph paragraph = writer_begin_paragraph(out);
            mistake_append_explanation(&out->text, set, first, voice);
            writer_end_paragraph(out, paragraph);
        }
    }
}
