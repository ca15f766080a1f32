#include "teach/trial/marking.h"

enum { TIMES_TO_TRUST = 3 };

static size_t count_strong(const Figures *figures)
{
    size_t count = 0;
    for (size_t i = 0; i < figures->count; i++) {
        count += !figures->items[i].is_weak;
    }
    return count;
}

/* The figure that the layout points to: the last with the part's label, or else one of the last
 * two without a label. NULL if there is none. */
static const Figure *figure_in_place(const Figures *figures, int part, bool is_only_part)
{
    const Figure *bare[PART_COUNT] = {NULL, NULL};
    for (size_t i = figures->count; i > 0; i--) {
        const Figure *figure = &figures->items[i - 1];
        if (!figure->is_weak && figure->part == part) {
            return figure;
        }
        if (!figure->is_weak && figure->part == 0 && !bare[0]) {
            bare[bare[1] ? 0 : 1] = figure;
        }
    }
    if (bare[0]) {
        return bare[part - 1];
    }
    return is_only_part ? bare[1] : NULL;
}

static bool is_trusted(const Habit *habit)
{
    return habit->times_in_place >= TIMES_TO_TRUST && !habit->has_strayed;
}

/* A figure elsewhere that is the right answer, and that the other part has not `taken`. */
static const Figure *find_stray(const Figures *figures, const Figure *in_place, const Figure *taken,
                                int64_t expected, const Habit *habit)
{
    int label = in_place ? in_place->part : 0;
    for (size_t i = 0; i < figures->count; i++) {
        const Figure *figure = &figures->items[i];
        bool may_count = label == 0 || figure->part == label ||
                         (figure->part == 0 && (figure->is_weak || !is_trusted(habit)));
        if (figure->value == expected && figure != taken && may_count) {
            return figure;
        }
    }
    return NULL;
}

void mark_answers(const Figures *figures, Answer answers[PART_COUNT], Habit habits[PART_COUNT])
{
    const Figure *in_place[PART_COUNT];
    const Figure *taken[PART_COUNT] = {NULL, NULL};
    for (int i = 0; i < PART_COUNT; i++) {
        in_place[i] = figure_in_place(figures, i + 1, !answers[1 - i].is_asked);
        if (answers[i].is_asked && in_place[i] && in_place[i]->value == answers[i].expected) {
            taken[i] = in_place[i];
            habits[i].times_in_place++;
        }
    }
    for (int i = 0; i < PART_COUNT; i++) {
        if (answers[i].is_asked && !taken[i]) {
            taken[i] =
                find_stray(figures, in_place[i], taken[1 - i], answers[i].expected, &habits[i]);
            /* The two answers are often equal, and then one may stand in for the other. */
            habits[i].has_strayed |= taken[i] && answers[0].expected != answers[1].expected &&
                                     taken[i] != in_place[1 - i];
        }
        bool is_plain = in_place[i] && (in_place[i]->part != 0 || is_trusted(&habits[i]) ||
                                        count_strong(figures) <= PART_COUNT);
        answers[i].is_right = taken[i] != NULL;
        answers[i].is_identified = answers[i].is_asked && is_plain && !habits[i].has_strayed &&
                                   in_place[i] != taken[1 - i] &&
                                   (!taken[i] || taken[i] == in_place[i]);
        answers[i].found = in_place[i] ? in_place[i]->value : 0;
    }
}
