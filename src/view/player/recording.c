#include "view/player/recording.h"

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
static int64_t take_sentence(Recording *recording)
{
    size_t position = phrasebook_enter(&recording->phrasebook, buffer_text(&recording->sentence));
    buffer_truncate(&recording->sentence, 0);
    return (int64_t)position;
}

/* Ends the open chapter, with the sentence that has been composed. */
static void end_chapter(Recording *recording)
{
    Chapter *chapter = &recording->chapter;
    Buffer *json = &recording->chapters;
    Layout layout = layout_tree(chapter->outline, NULL, spacing);
    begin_item(json);
    buffer_printf(json, "{\"first\":%zu,\"width\":%d,\"height\":%d,\"length\":%zu,",
                  chapter->first_frame, layout.width, layout.height, chapter->longest_text);
    buffer_printf(json, "\"ending\":%" PRId64 ",\"outline\":\"", take_sentence(recording));
    number_append_text(json, chapter->outline);
    buffer_append(json, "\",\"columns\":[");
    for (size_t i = 0; i < layout.count; i++) {
        buffer_append(json, i > 0 ? "," : "");
        buffer_append_integer(json, layout.nodes[i].x);
    }
    buffer_append(json, "]}");
    layout_free(&layout);
    number_release(chapter->outline);
    *chapter = (Chapter){.first_frame = recording->frame_count};
}

void recording_end(Recording *recording)
{
    if (recording->chapter.outline) {
        buffer_append(&recording->sentence, "Reduced, after ");
        tally_append(&recording->sentence, &recording->chapter.tally);
        buffer_append(&recording->sentence, ". ");
        narrate_reduced(&recording->sentence, &recording->rules);
        end_chapter(recording);
    }
}

/* Makes room for `number` in the chapter's layout. */
static bool widen_chapter(Chapter *chapter, const Number *number, const Number *previous,
                          Error *error)
{
    chapter->outline = layout_widen(chapter->outline, number, previous);
    if (number_leaf_count(chapter->outline) > MAX_RECORDED_LEAVES) {
        error_set_limit(error, "the player's tree has", MAX_RECORDED_LEAVES, "regular number");
        error_hint(error, "`trace` as text or json takes a number of any size");
        return false;
    }
    return true;
}

static void append_magnitude(Buffer *json, const Number *number)
{
    Error overflow = {0};
    int64_t magnitude = 0;
    if (number_magnitude(number, &magnitude, &overflow)) {
        buffer_append(json, ",\"");
        buffer_append_integer(json, magnitude);
        buffer_append_char(json, '"');
    } else {
        buffer_append(json, ",null");
    }
    error_clear(&overflow);
}

static void append_sentence(Recording *recording)
{
    buffer_append_char(&recording->frames, ',');
    buffer_append_integer(&recording->frames, take_sentence(recording));
}

static void append_path(Buffer *json, const Path *path)
{
    buffer_append(json, ",\"");
    path_append_text(json, path);
    buffer_append_char(json, '"');
}

/* Starts a frame, whose `what` is the sentence that has been composed. */
static void begin_frame(Recording *recording, const char *action, const Number *number)
{
    Buffer *json = &recording->frames;
    begin_item(json);
    buffer_printf(json, "[\"%s\",\"", action);
    size_t text_start = json->length;
    number_append_text(json, number);
    if (json->length - text_start > recording->chapter.longest_text) {
        recording->chapter.longest_text = json->length - text_start;
    }
    buffer_append_char(json, '"');
    append_magnitude(json, number);
    append_sentence(recording);
}

static bool end_frame(Recording *recording, Error *error)
{
    buffer_append_char(&recording->frames, ']');
    recording->frame_count++;
    size_t bytes =
        recording->frames.length + recording->chapters.length + recording->phrasebook.bytes;
    if (bytes > (size_t)MAX_RECORDING_MEGABYTES * 1000000) {
        error_set_limit(error, "the player's page takes", MAX_RECORDING_MEGABYTES, "megabyte");
        error_hint(error, "show fewer additions; `trace` as text or json has no such limit");
        return false;
    }
    return true;
}

static void append_step(Recording *recording, const Event *event)
{
    narrate_why(&recording->sentence, event, &recording->rules);
    append_sentence(recording);
    append_path(&recording->frames, &event->path);
    for (Side side = SIDE_LEFT; event->action == ACTION_EXPLODE && side <= SIDE_RIGHT; side++) {
        if (event->carry[side].is_delivered) {
            append_path(&recording->frames, &event->carry[side].target);
        } else {
            buffer_append(&recording->frames, ",null");
        }
    }
}

bool recording_add_event(Recording *recording, const Event *event, Error *error)
{
    if (!event->before) {
        recording_end(recording);
    }
    if (!widen_chapter(&recording->chapter, event->after, event->before, error)) {
        return false;
    }
    tally_add(&recording->chapter.tally, event->action);
    narrate_what(&recording->sentence, event, &recording->rules);
    begin_frame(recording, action_name(event->action), event->after);
    if (event->before) {
        append_step(recording, event);
    }
    return end_frame(recording, error);
}

/* Adds a frame for each pair at or below `path`, from the leaves up. */
static bool weigh(Recording *recording, const Number *number, Path path, int64_t *magnitude,
                  Error *error)
{
    const Number *subtree = path_follow(number, &path);
    if (!number_magnitude(subtree, magnitude, error)) {
        return false;
    }
    if (!number_is_pair(subtree)) {
        return true;
    }
    int64_t halves[2] = {0};
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        Path child = path;
        path_push(&child, side);
        if (!weigh(recording, number, child, &halves[side], error)) {
            return false;
        }
    }
    buffer_printf(&recording->sentence,
                  "%d \\u00d7 %" PRId64 " + %d \\u00d7 %" PRId64 " = %" PRId64, LEFT_WEIGHT,
                  halves[SIDE_LEFT], RIGHT_WEIGHT, halves[SIDE_RIGHT], *magnitude);
    begin_frame(recording, "weigh", number);
    buffer_printf(&recording->sentence,
                  "A pair counts for %d times its left and %d times its right.", LEFT_WEIGHT,
                  RIGHT_WEIGHT);
    append_sentence(recording);
    append_path(&recording->frames, &path);
    append_magnitude(&recording->frames, subtree);
    return end_frame(recording, error);
}

bool recording_add_magnitude(Recording *recording, const Number *number, Error *error)
{
    recording_end(recording);
    if (!widen_chapter(&recording->chapter, number, NULL, error)) {
        return false;
    }
    buffer_append(&recording->sentence, "The magnitude is worked out from the leaves up.");
    begin_frame(recording, "measure", number);
    int64_t magnitude = 0;
    if (!end_frame(recording, error) || !weigh(recording, number, (Path){0}, &magnitude, error)) {
        return false;
    }
    buffer_printf(&recording->sentence, "The magnitude is %" PRId64 ".", magnitude);
    end_chapter(recording);
    return true;
}

void recording_write(const Recording *recording, FILE *out)
{
    Buffer notice = {0};
    narrate_rules(&notice, &recording->rules);
    fprintf(out, "{\"rules\":{\"depth\":%d,\"threshold\":\"%" PRId64 "\",\"notice\":\"%s\"},\n",
            recording->rules.depth, recording->rules.threshold, buffer_text(&notice));
    buffer_free(&notice);

    fprintf(out, "\"chapters\":[\n%s],\n", buffer_text(&recording->chapters));
    fprintf(out, "\"frames\":[\n%s],\n\"sentences\":[", buffer_text(&recording->frames));
    for (size_t i = 0; i < recording->phrasebook.sentences.count; i++) {
        fprintf(out, "%s\n\"%s\"", i > 0 ? "," : "", recording->phrasebook.sentences.items[i]);
    }
    fputs("]}", out);
}

void recording_free(Recording *recording)
{
    buffer_free(&recording->frames);
    buffer_free(&recording->chapters);
    buffer_free(&recording->sentence);
    number_release(recording->chapter.outline);
    phrasebook_free(&recording->phrasebook);
}
