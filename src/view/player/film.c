#include "view/player/film.h"

#include "text/number_writer.h"
#include "view/layout.h"

#include <inttypes.h>

/* Every string here is the program's own ASCII, with no quote, backslash or angle bracket, so
 * nothing needs escaping for JSON or for HTML. */

/* page/geometry.js turns these columns into pixels. */
static const Spacing spacing = {.pitch = 8, .digit = 3};

static void begin_item(Buffer *list)
{
    buffer_append(list, list->length > 0 ? ",\n" : "");
}

/* Files the sentence that has been composed, and returns its position. */
static int64_t take_sentence(Film *film)
{
    size_t position = phrasebook_enter(&film->phrasebook, buffer_text(&film->sentence));
    buffer_truncate(&film->sentence, 0);
    return (int64_t)position;
}

/* Ends the open chapter, with the sentence that has been composed. */
static void end_chapter(Film *film)
{
    Chapter *chapter = &film->chapter;
    Buffer *json = &film->chapters;
    Layout layout = layout_tree(chapter->outline, NULL, spacing);
    begin_item(json);
    buffer_printf(json, "{\"first\":%zu,\"width\":%d,\"height\":%d,\"length\":%zu,",
                  chapter->first_frame, layout.width, layout.height, chapter->longest_text);
    buffer_printf(json, "\"ending\":%" PRId64 ",\"outline\":\"", take_sentence(film));
    number_append_text(json, chapter->outline);
    buffer_append(json, "\",\"columns\":[");
    for (size_t i = 0; i < layout.count; i++) {
        buffer_append(json, i > 0 ? "," : "");
        buffer_append_integer(json, layout.nodes[i].x);
    }
    buffer_append(json, "]}");
    layout_free(&layout);
    number_release(chapter->outline);
    *chapter = (Chapter){.first_frame = film->frame_count};
}

void film_end(Film *film)
{
    if (film->chapter.outline) {
        buffer_append(&film->sentence, "Reduced, after ");
        tally_append(&film->sentence, &film->chapter.tally);
        buffer_append(&film->sentence, ". ");
        narrate_reduced(&film->sentence, &film->rules);
        end_chapter(film);
    }
}

/* Makes room for `number` in the chapter's layout. */
static bool widen_chapter(Chapter *chapter, const Number *number, const Number *previous,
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

static void append_magnitude(Film *film, const Number *number)
{
    Buffer *json = &film->frames;
    Error overflow = {0};
    int64_t magnitude = 0;
    if (rules_magnitude(&film->rules, number, &magnitude, &overflow)) {
        buffer_append(json, ",\"");
        buffer_append_integer(json, magnitude);
        buffer_append_char(json, '"');
    } else {
        buffer_append(json, ",null");
    }
    error_clear(&overflow);
}

static void append_sentence(Film *film)
{
    buffer_append_char(&film->frames, ',');
    buffer_append_integer(&film->frames, take_sentence(film));
}

static void append_path(Buffer *json, const Path *path)
{
    buffer_append(json, ",\"");
    path_append_text(json, path);
    buffer_append_char(json, '"');
}

/* Each path ends in a semicolon, since the root's is empty. */
static void append_redexes(Film *film, const Number *number)
{
    Redex redex;
    for (bool found = redex_first(number, &film->rules, &redex); found;
         found = redex_next(number, &film->rules, &redex)) {
        path_append_text(&film->sentence, &redex.path);
        buffer_append_char(&film->sentence, ';');
    }
    append_sentence(film);
}

static void begin_frame(Film *film, const char *action, const Number *number)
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
    append_magnitude(film, number);
    append_redexes(film, number);
}

static bool end_frame(Film *film, Error *error)
{
    buffer_append_char(&film->frames, ']');
    film->frame_count++;
    size_t bytes = film->frames.length + film->chapters.length + film->phrasebook.bytes;
    if (bytes > (size_t)MAX_FILM_MEGABYTES * 1000000) {
        error_set_limit(error, "the player's page takes", MAX_FILM_MEGABYTES, "megabyte");
        error_hint(error, "show fewer steps, or use `trace` as text or json");
        return false;
    }
    return true;
}

static void append_step(Film *film, const Event *event)
{
    narrate_why(&film->sentence, event, &film->rules);
    append_sentence(film);
    append_path(&film->frames, &event->path);
    for (Side side = SIDE_LEFT; event->action == ACTION_EXPLODE && side <= SIDE_RIGHT; side++) {
        if (event->carry[side].is_delivered) {
            append_path(&film->frames, &event->carry[side].target);
        } else {
            buffer_append(&film->frames, ",null");
        }
    }
}

static void follow_total(Film *film, const Event *event)
{
    bool is_running = film->total != NULL;
    if (event->action == ACTION_ADD && film->frame_count == 0) {
        is_running = true;
        film->summands = 2;
    } else if (!event->before) {
        is_running = is_running && event->action == ACTION_ADD &&
                     number_equal(number_child(event->after, SIDE_LEFT), film->total);
        film->summands++;
    }
    number_release(film->total);
    film->total = is_running ? number_retain(event->after) : NULL;
}

bool film_add_event(Film *film, const Event *event, Error *error)
{
    if (!event->before) {
        film_end(film);
    }
    if (!widen_chapter(&film->chapter, event->after, event->before, error)) {
        return false;
    }
    tally_add(&film->chapter.tally, event->action);
    follow_total(film, event);
    begin_frame(film, action_name(event->action), event->after);
    narrate_what(&film->sentence, event, &film->rules);
    append_sentence(film);
    if (event->before) {
        append_step(film, event);
    }
    return end_frame(film, error);
}

/* Adds a frame for each pair at or below `path`, from the leaves up. */
static bool weigh(Film *film, const Number *number, Path path, int64_t *magnitude, Error *error)
{
    const Number *subtree = path_follow(number, &path);
    if (!rules_magnitude(&film->rules, subtree, magnitude, error)) {
        return false;
    }
    if (!number_is_pair(subtree)) {
        return true;
    }
    int64_t halves[2] = {0};
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        Path child = path;
        path_push(&child, side);
        if (!weigh(film, number, child, &halves[side], error)) {
            return false;
        }
    }
    begin_frame(film, "weigh", number);
    buffer_printf(&film->sentence, "%d \\u00d7 %" PRId64 " + %d \\u00d7 %" PRId64 " = %" PRId64,
                  PUZZLE_LEFT_WEIGHT, halves[SIDE_LEFT], PUZZLE_RIGHT_WEIGHT, halves[SIDE_RIGHT],
                  *magnitude);
    append_sentence(film);
    narrate_magnitude(&film->sentence);
    append_sentence(film);
    append_path(&film->frames, &path);
    append_magnitude(film, subtree);
    return end_frame(film, error);
}

bool film_add_magnitude(Film *film, const Number *number, Error *error)
{
    film_end(film);
    number_release(film->total);
    film->total = NULL;
    if (!widen_chapter(&film->chapter, number, NULL, error)) {
        return false;
    }
    begin_frame(film, "measure", number);
    buffer_append(&film->sentence, "The magnitude is worked out from the leaves up.");
    append_sentence(film);
    int64_t magnitude = 0;
    if (!end_frame(film, error) || !weigh(film, number, (Path){0}, &magnitude, error)) {
        return false;
    }
    buffer_printf(&film->sentence, "The magnitude is %" PRId64 ".", magnitude);
    end_chapter(film);
    return true;
}

static void write_rules(const Rules *rules, Buffer *out)
{
    buffer_printf(out, "\"depth\":%" PRId64 ",\"notice\":\"", rules->depth);
    narrate_rules(out, rules);
    buffer_append(out, "\",\"rules\":[\n{\"action\":\"add\",\"name\":\"Add\",\"text\":\"Each dot "
                       "is a pair, [left,right]. To add, pair two numbers, then explode and split "
                       "until neither applies.\"},\n");
    buffer_append(out, "{\"action\":\"explode\",\"name\":\"Explode\",\"text\":\"A pair inside ");
    buffer_append_count(out, (uint64_t)rules->depth, "pair");
    buffer_append(
        out, " adds each of its two numbers to the nearest one on that side, and becomes 0.\"},\n");
    buffer_printf(out,
                  "{\"action\":\"split\",\"name\":\"Split\",\"text\":\"A number of %" PRId64
                  " or more becomes the pair of its halves, rounded down and then up.\"},\n",
                  rules->threshold);
    buffer_printf(
        out,
        "{\"action\":\"measure\",\"name\":\"Magnitude\",\"text\":\"A pair counts for %" PRId64
        " \\u00d7 its left + %" PRId64
        " \\u00d7 its right. A plain number counts for itself.\"}],\n",
        rules->weights[SIDE_LEFT], rules->weights[SIDE_RIGHT]);
}

/* A homework's answer. */
static void write_conclusion(const Film *film, Buffer *out)
{
    Error overflow = {0};
    int64_t magnitude = 0;
    buffer_append(out, "\"conclusion\":\"");
    if (film->total && film->summands > 2 &&
        rules_magnitude(&film->rules, film->total, &magnitude, &overflow)) {
        buffer_append(out, "The answer is ");
        buffer_printf(out, "%" PRId64 ": the magnitude of the sum of all ", magnitude);
        buffer_append_count(out, film->summands, "number");
        buffer_append_char(out, '.');
    }
    buffer_append(out, "\",\n");
    error_clear(&overflow);
}

void film_write(const Film *film, Buffer *out)
{
    buffer_append_char(out, '{');
    write_rules(&film->rules, out);
    write_conclusion(film, out);
    buffer_printf(out, "\"chapters\":[\n%s],\n", buffer_text(&film->chapters));
    buffer_printf(out, "\"frames\":[\n%s],\n\"phrases\":[", buffer_text(&film->frames));
    for (size_t i = 0; i < film->phrasebook.sentences.count; i++) {
        buffer_printf(out, "%s\n\"%s\"", i > 0 ? "," : "", film->phrasebook.sentences.items[i]);
    }
    buffer_append(out, "]}");
}

void film_free(Film *film)
{
    buffer_free(&film->frames);
    buffer_free(&film->chapters);
    buffer_free(&film->sentence);
    number_release(film->chapter.outline);
    number_release(film->total);
    phrasebook_free(&film->phrasebook);
}
