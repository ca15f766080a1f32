#include "teach/mistakes/mistake.h"

#include "base/wrap.h"

#include <string.h>

MistakeSet mistake_named(const char *name)
{
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        if (strcmp(mistakes[i].name, name) == 0) {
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

static void apply_change(Model *model, const Model *change)
{
    Rules *rules = &model->rules;
    StepPieces *pieces = &model->pieces;
    rules->depth += change->rules.depth;
    rules->threshold += change->rules.threshold;
    model->choose = change->choose ? change->choose : model->choose;
    pieces->halve = change->pieces.halve ? change->pieces.halve : pieces->halve;
    pieces->deliver = change->pieces.deliver ? change->pieces.deliver : pieces->deliver;
    model->order = change->order != ORDER_BOTH ? change->order : model->order;
    model->reduces_at_end |= change->reduces_at_end;
    model->adds_line_to_itself |= change->adds_line_to_itself;
    model->swaps_weights |= change->swaps_weights;
}

Model mistake_model(MistakeSet set)
{
    Model model = {
        .rules = puzzle_rules,
        .choose = redex_choose,
        .pieces = {step_halve, step_deliver},
    };
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        if (mistake_is_in(set, i)) {
            apply_change(&model, &mistakes[i].change);
        }
    }
    return model;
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

static void append_explanation(Buffer *buffer, MistakeSet set, size_t first, size_t columns)
{
    Buffer text = {0};
    const char *before = ": it ";
    buffer_append(&text, mistakes[first].name);
    for (size_t i = first; i < end_of_forms(first); i++) {
        if (mistake_is_in(set, i)) {
            buffer_printf(&text, "%s%s", before, mistakes[i].behaviour);
            before = ", or ";
        }
    }
    buffer_printf(&text, ". %s", mistakes[first].rule);
    buffer_append(buffer, "  ");
    wrap_append(buffer, buffer_text(&text), 2, columns);
    buffer_free(&text);
}

void mistakes_append_explanations(Buffer *buffer, MistakeSet set, size_t columns)
{
    for (size_t first = 0; first < MISTAKE_COUNT; first = end_of_forms(first)) {
        if (set & forms_from(first)) {
            append_explanation(buffer, set, first, columns);
        }
    }
}
