#include "view/player/film.h"

#include "text/number_text.h"
#include "view/escape.h"
#include "view/layout.h"
#include "view/player/cards.h"
#include "view/working.h"

#include <inttypes.h>

/* page/geometry.js turns these columns into pixels. */
static const Spacing spacing = {.pitch = 8, .digit = 3};

static void begin_item(Buffer *list)
{
    buffer_append(list, list->length > 0 ? ",\n" : "");
}

/* Files the phrase that has been composed, and returns its position. */
static int64_t take_phrase(Film *film)
{
    size_t position = phrasebook_enter(&film->phrasebook, buffer_text(&film->phrase));
    buffer_truncate(&film->phrase, 0);
    return (int64_t)position;
}

/* Ends the open chapter, with the phrase that has been composed. */
static void end_chapter(Film *film)
{
    FilmChapter *chapter = &film->chapter;
    Buffer *json = &film->chapters;
    Layout layout = layout_tree(chapter->outline, NULL, spacing);
    begin_item(json);
    buffer_printf(json, "{\"first\":%zu,\"width\":%d,\"height\":%d,\"length\":%zu,",
                  chapter->first_frame, layout.width, layout.height, chapter->longest_text);
    buffer_printf(json, "\"ending\":%" PRId64 ",\"outline\":\"", take_phrase(film));
    number_append_text(json, chapter->outline);
    buffer_append(json, "\",\"columns\":[");
    for (size_t i = 0; i < layout.count; i++) {
        buffer_append(json, i > 0 ? "," : "");
        buffer_append_integer(json, layout.nodes[i].x);
    }
    buffer_append(json, "]}");
    layout_free(&layout);
    number_release(chapter->outline);
    *chapter = (FilmChapter){.first_frame = film->frame_count};
}

void film_end(Film *film)
{
    if (film->chapter.outline) {
        narrate_ending(&film->phrase, film->last, &film->chapter.tally, &film->rules);
        end_chapter(film);
    }
}

/* Makes room for `number` in the chapter's layout. */
static bool widen_chapter(FilmChapter *chapter, const Number *number, const Number *previous,
                          Error *error)
{
    chapter->outline = layout_widen(chapter->outline, number, previous);
    if (number_leaf_count(chapter->outline) > MAX_FILM_LEAVES) {
        error_set_limit(error, "the player's tree has", MAX_FILM_LEAVES, "regular number");
        error_hint(error, "`trace` as text or json takes a number of any size");
        return false;
    }
    return true;
}

/* As a string, since JavaScript's numbers have only 53 bits. */
static void append_value(Buffer *json, int64_t value)
{
    buffer_append(json, ",\"");
    buffer_append_integer(json, value);
    buffer_append_char(json, '"');
}

static void append_phrase(Film *film)
{
    buffer_append_char(&film->frames, ',');
    buffer_append_integer(&film->frames, take_phrase(film));
}

static void append_path(Buffer *json, const Path *path)
{
    buffer_append(json, ",\"");
    path_append_text(json, path);
    buffer_append_char(json, '"');
}

/* Each path ends in a semicolon, since the root's is empty. */
static void compose_redexes(Film *film, const Number *number)
{
    Redex redex;
    for (bool found = !film->rules.system && redex_first(number, &film->rules, &redex); found;
         found = redex_next(number, &film->rules, &redex)) {
        path_append_text(&film->phrase, &redex.path);
        buffer_append_char(&film->phrase, ';');
    }
}

/* The fields that every frame has, as far as `note`, which may be NULL. */
static void begin_frame(Film *film, const char *action, const Number *number, const char *note)
{
    Buffer *json = &film->frames;
    begin_item(json);
    buffer_printf(json, "[\"%s\",\"", action);
    size_t text_start = json->length;
    number_append_text(json, number);
    if (json->length - text_start > film->chapter.longest_text) {
        film->chapter.longest_text = json->length - text_start;
    }
    buffer_append_char(json, '"');

    int64_t magnitude = 0;
    if (rules_try_magnitude(&film->rules, number, &magnitude)) {
        append_value(json, magnitude);
    } else {
        buffer_append(json, ",null");
    }
    compose_redexes(film, number);
    append_phrase(film);
    buffer_append(&film->phrase, note ? note : "");
    append_phrase(film);
}

static bool end_frame(Film *film, Error *error)
{
    buffer_append_char(&film->frames, ']');
    film->frame_count++;
    size_t bytes = film->frames.length + film->chapters.length + film->phrasebook.json.length;
    if (bytes > (size_t)MAX_FILM_MEGABYTES * 1000000) {
        error_set_limit(error, "the player's page takes", MAX_FILM_MEGABYTES, "megabyte");
        error_hint(error, "show fewer steps, or use `trace` as text or json");
        return false;
    }
    return true;
}

static void append_step(Film *film, const Event *event)
{
    narrate_why(&film->phrase, event, &film->rules);
    append_phrase(film);
    append_path(&film->frames, &event->path);
    for (Side side = SIDE_LEFT; event->action == ACTION_EXPLODE && side <= SIDE_RIGHT; side++) {
        if (event->carry[side].is_delivered) {
            append_path(&film->frames, &event->carry[side].target);
        } else {
            buffer_append(&film->frames, ",null");
        }
    }
}

/* How many numbers have been summed, once the reduction that `opening` begins is over. */
static size_t count_summands(const Film *film, const Event *opening)
{
    if (opening->action != ACTION_ADD) {
        return 0;
    }
    if (!film->last) {
        return 2;
    }
    bool goes_on =
        film->summands > 0 && number_equal(number_child(opening->after, SIDE_LEFT), film->last);
    return goes_on ? film->summands + 1 : 0;
}

bool film_add_event(Film *film, const Event *event, Error *error)
{
    if (!event->before) {
        film_end(film);
        film->summands = count_summands(film, event);
    }
    number_release(film->last);
    film->last = number_retain(event->after);
    if (!widen_chapter(&film->chapter, event->after, event->before, error)) {
        return false;
    }
    tally_add(&film->chapter.tally, event->action);
    begin_frame(film, action_name(event->action), event->after, event->note);
    narrate_what(&film->phrase, event, &film->rules);
    append_phrase(film);
    if (event->before) {
        append_step(film, event);
    }
    return end_frame(film, error);
}

static bool add_weighing(Film *film, const Working *working, Error *error)
{
    begin_frame(film, "weigh", working->whole, NULL);
    working_append_sum(&film->phrase, working, "×");
    append_phrase(film);
    narrate_weights(&film->phrase, &film->rules);
    append_phrase(film);
    append_path(&film->frames, &working->path);
    append_value(&film->frames, working->magnitude);
    return end_frame(film, error);
}

bool film_add_magnitude(Film *film, const Number *number, Error *error)
{
    film_end(film);
    film->summands = 0;
    Working working;
    if (!working_start(&working, number, &film->rules, error) ||
        !widen_chapter(&film->chapter, number, NULL, error)) {
        return false;
    }
    begin_frame(film, "measure", number, NULL);
    buffer_append(&film->phrase, "The magnitude is worked out from the leaves up.");
    append_phrase(film);
    bool fits = end_frame(film, error);
    while (fits && working_next(&working)) {
        fits = add_weighing(film, &working, error);
    }
    buffer_printf(&film->phrase, "The magnitude is %" PRId64 ".", working.total);
    end_chapter(film);
    return fits;
}

static void append_rules(Buffer *json, const Rules *rules)
{
    Buffer notice = {0};
    narrate_rules(&notice, rules);
    buffer_append(json, "\"notice\":");
    json_append_string(json, buffer_text(&notice));
    buffer_free(&notice);
    buffer_append(json, ",\"depth\":");
    if (rules->system) {
        buffer_append(json, "null");
    } else {
        buffer_append_integer(json, rules->depth);
    }
    buffer_append(json, ",\"rules\":");
    cards_append_json(json, rules);
}

/* A homework's answer. A single addition needs no such word. */
static void append_conclusion(Buffer *json, const Film *film)
{
    int64_t magnitude = 0;
    if (film->summands > 2 && rules_try_magnitude(&film->rules, film->last, &magnitude)) {
        buffer_printf(json, "The answer is %" PRId64 ": the magnitude of the sum of all ",
                      magnitude);
        buffer_append_count(json, film->summands, "number");
        buffer_append_char(json, '.');
    }
}

void film_append_json(Buffer *json, const Film *film)
{
    buffer_append_char(json, '{');
    append_rules(json, &film->rules);
    buffer_append(json, ",\n\"conclusion\":\"");
    append_conclusion(json, film);
    buffer_append(json, "\",\n\"chapters\":[\n");
    buffer_append(json, buffer_text(&film->chapters));
    buffer_append(json, "],\n\"frames\":[\n");
    buffer_append(json, buffer_text(&film->frames));
    buffer_append(json, "],\n\"phrases\":[\n");
    buffer_append(json, buffer_text(&film->phrasebook.json));
    buffer_append(json, "]}");
}

void film_free(Film *film)
{
    buffer_free(&film->frames);
    buffer_free(&film->chapters);
    buffer_free(&film->phrase);
    number_release(film->chapter.outline);
    number_release(film->last);
    phrasebook_free(&film->phrasebook);
}
