#include "debug/trial/marking.h"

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
static const Figure *figure_by_layout(const Figures *figures, int part, bool is_only_part)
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

/* The one figure that has this caption, or NULL. */
static const Figure *figure_by_caption(const Figures *figures, uint64_t caption)
{
    const Figure *found = NULL;
    for (size_t i = 0; i < figures->count; i++) {
        const Figure *figure = &figures->items[i];
        if (!figure->is_weak && figure->caption == caption) {
            if (found) {
                return NULL;
            }
            found = figure;
        }
    }
    return found;
}

/* The first right answer shows where a solver puts it, whatever else it prints. */
static void learn_caption(AnswerPlace *habit, const Figures *figures, int part,
                          const Figure *laid_out, int64_t expected)
{
    const Figure *shown = laid_out && laid_out->value == expected ? laid_out : NULL;
    for (size_t i = figures->count; !shown && i > 0; i--) {
        const Figure *figure = &figures->items[i - 1];
        if (figure->value == expected && (figure->part == 0 || figure->part == part)) {
            shown = figure;
        }
    }
    habit->has_caption = shown && figure_by_caption(figures, shown->caption) == shown;
    habit->caption = shown ? shown->caption : 0;
}

/* Where one answer should stand. */
typedef struct {
    const Figure *figure; /* or NULL */
    bool is_named;        /* by a label or a caption, and not by its position alone */
} Place;

static Place find_place(const Figures *figures, const Answer *answers, int part, AnswerPlace *habit)
{
    const Answer *answer = &answers[part - 1];
    const Answer *other = &answers[PART_COUNT - part];
    const Figure *laid_out = figure_by_layout(figures, part, !other->is_asked);
    if (answer->is_asked && habit->times_in_place == 0 && !habit->has_strayed) {
        learn_caption(habit, figures, part, laid_out, answer->expected);
    }
    const Figure *captioned =
        habit->has_caption ? figure_by_caption(figures, habit->caption) : NULL;
    return captioned ? (Place){captioned, true}
                     : (Place){laid_out, laid_out && laid_out->part != 0};
}

static bool is_trusted(const AnswerPlace *habit)
{
    return habit->times_in_place >= TIMES_TO_TRUST && !habit->has_strayed;
}

/* Whether a figure may be the answer, although another stands in its place. */
static bool may_stand_in(const Figure *figure, Place place, const AnswerPlace *habit)
{
    if (!place.figure || !place.is_named) {
        return true;
    }
    if (figure->part != 0 && place.figure->part != 0) {
        return figure->part == place.figure->part;
    }
    return !is_trusted(habit) || (figure->is_weak && figure->line == place.figure->line);
}

/* A figure elsewhere that is the right answer, and that the other part has not `taken`. */
static const Figure *find_stray(const Figures *figures, Place place, const Figure *taken,
                                int64_t expected, const AnswerPlace *habit)
{
    for (size_t i = 0; i < figures->count; i++) {
        const Figure *figure = &figures->items[i];
        if (figure->value == expected && figure != taken && may_stand_in(figure, place, habit)) {
            return figure;
        }
    }
    return NULL;
}

void mark_answers(const Figures *figures, Answer answers[PART_COUNT],
                  AnswerPlace habits[PART_COUNT])
{
    Place places[PART_COUNT];
    const Figure *taken[PART_COUNT] = {NULL, NULL};
    for (int i = 0; i < PART_COUNT; i++) {
        places[i] = find_place(figures, answers, i + 1, &habits[i]);
        const Figure *in_place = places[i].figure;
        if (answers[i].is_asked && in_place && in_place->value == answers[i].expected) {
            taken[i] = in_place;
            habits[i].times_in_place++;
        }
    }
    for (int i = 0; i < PART_COUNT; i++) {
        const Figure *in_place = places[i].figure;
        if (answers[i].is_asked && !taken[i]) {
            taken[i] =
                find_stray(figures, places[i], taken[1 - i], answers[i].expected, &habits[i]);
            /* The two answers are often equal, and then one may stand in for the other. */
            habits[i].has_strayed |= taken[i] && answers[0].expected != answers[1].expected &&
                                     taken[i] != places[1 - i].figure;
        }
        bool is_plain = in_place && (places[i].is_named || is_trusted(&habits[i]) ||
                                     count_strong(figures) <= PART_COUNT);
        answers[i].is_right = taken[i] != NULL;
        answers[i].is_identified = answers[i].is_asked && is_plain && !habits[i].has_strayed &&
                                   in_place != taken[1 - i] && (!taken[i] || taken[i] == in_place);
        answers[i].found = in_place ? in_place->value : 0;
    }
}
