/* The table of notations, and those of them that the scanner reads. */
#include "debug/check/notation.h"

#include "text/scanner.h"

void sight_number(Sightings *found, Span span, Number *number)
{
    ARRAY_PUSH(&found->all, ((Sighting){.span = span, .number = number}));
}

/* Returns the damage to fill in, or NULL if the record has some already. */
static Damage *sight_damage(Sightings *found, Span span, size_t numerals)
{
    if (found->has_damage) {
        return NULL;
    }
    found->has_damage = true;
    Damage *damage = memory_zeroed(1, sizeof *damage);
    damage->numerals = numerals;
    ARRAY_PUSH(&found->all, ((Sighting){.span = span, .damage = damage}));
    return damage;
}

static bool is_shortened(const Outline *outline, const Shape *whole)
{
    for (const Shape *shape = whole; shape < shape_after(whole); shape++) {
        if (shape->kind == SHAPE_ELLIPSIS && !outline_says(outline, shape->label, "parent")) {
            return true;
        }
    }
    return false;
}

void sight_fault(Sightings *found, const Outline *outline, const Shape *whole, Span place,
                 const char *message)
{
    Damage *damage = sight_damage(found, whole->span, whole->numerals);
    if (!damage) {
        return;
    }
    error_set(&damage->why, ERROR_SYNTAX, "%s", message);
    error_locate(&damage->why, outline->source, place);
    damage->is_shortened = is_shortened(outline, whole);
}

bool sight_unmatched(Sightings *found, const Outline *outline)
{
    const Shape *whole = outline->shapes.items;
    bool is_broken = outline->unmatched.end > 0 &&
                     (whole->groups > 2 || (whole->groups > 0 && whole->numerals > 2));
    if (is_broken) {
        sight_fault(found, outline, whole, outline->unmatched, "its brackets do not match");
    }
    return is_broken;
}

void damage_free(Damage *damage)
{
    if (damage) {
        error_clear(&damage->why);
        free(damage);
    }
}

void sightings_free(Sightings *sightings)
{
    for (size_t i = 0; i < sightings->all.count; i++) {
        number_release(sightings->all.items[i].number);
        damage_free(sightings->all.items[i].damage);
    }
    free(sightings->all.items);
    *sightings = (Sightings){0};
}

/* Whether the group holds pairs and nothing else, as the parsed input does when it is printed. */
static bool is_list_of_pairs(const Shape *list)
{
    size_t members = 0;
    for (const Shape *member = list + 1; member < shape_after(list); member = shape_after(member)) {
        if (member->kind != SHAPE_GROUP || member->numerals != member->groups + 1) {
            return false;
        }
        members++;
    }
    return members != 2;
}

/* A flat list such as [0,1,1] is no state either, however broken, unless it is added. */
static void sight_damaged_pair(const Scan *scan, const Scanned *item, Sightings *found)
{
    Source text = {"", item->text, item->span.end - item->span.start, 1};
    Outline outline = outline_of(&text, false);
    const Shape *whole = outline.shapes.items;
    bool is_balanced = outline.unmatched.end == 0;
    bool is_nested = whole->groups > 1 || whole[1].span.end < text.length;
    bool is_like_state = item->is_shortened
                             ? is_nested || whole->numerals > 2 || text.text[1] == ' '
                             : is_nested && !(is_balanced && is_list_of_pairs(whole + 1));
    bool is_added = scanned_is(item - 1, "+");
    Damage *damage =
        is_like_state || is_added ? sight_damage(found, item->span, whole->numerals) : NULL;
    if (damage) {
        damage->is_shortened = item->is_shortened;
        scan_explain_damage(scan, item, &damage->why);
    }
    outline_free(&outline);
}

/* Brackets that open as a number's do, though the scanner made nothing of them. */
static bool is_stray_opening(const Scanned *item)
{
    return item->kind == SCANNED_SIGN && *item->text == '[' &&
           (item[1].kind == SCANNED_LINE_END ||
            (item[1].kind != SCANNED_END && *item[1].text == '['));
}

/* Takes all up to the matching bracket for one damaged pair, and returns its last item if so. */
static const Scanned *sight_stray_opening(const Scan *scan, const Scanned *item, Sightings *found)
{
    Source rest = {"", item->text, scan->source.length - item->span.start, 1};
    Outline outline = outline_of(&rest, false);
    const Shape *group = outline.shapes.items + 1;
    Scanned items[] = {item[-1], item[0]};
    Scanned *damaged = &items[1];
    damaged->span.end = item->span.start + group->span.end;
    damaged->is_shortened = is_shortened(&outline, group);
    if (group->words <= 1 && (group->numerals > 1 || outline.unmatched.end > 0)) {
        sight_damaged_pair(scan, damaged, found);
    }
    outline_free(&outline);
    while (found->has_damage && item[1].kind != SCANNED_END &&
           item[1].span.end <= damaged->span.end) {
        item++;
    }
    return item;
}

/* A trace or an explanation may start from a regular number. */
static bool is_regular_start(const Scan *scan, const Scanned *item)
{
    const Scanned *label = scan->items;
    return scan->count == 3 && item == label + 2 && item->kind == SCANNED_INTEGER &&
           (scanned_is(label, "start") ||
            (scanned_is(label, "step") && scanned_is(label + 1, "0")));
}

static void find_pairs(const LogNotation *notation, const Source *record, Sightings *found)
{
    Scan scan = scan_text(record);
    bool has_met_stray = false; /* each would take another pass over the record */
    for (const Scanned *item = scan.items; item->kind != SCANNED_END; item++) {
        bool is_pair = item->kind == SCANNED_PAIR;
        if (is_pair && (!item->lacks_comma || notation->omits_commas)) {
            sight_number(found, item->span, number_retain(item->pair));
            found->all.items[found->all.count - 1].is_foreign =
                item->lacks_comma != notation->omits_commas;
        } else if (is_pair || item->kind == SCANNED_DAMAGED_PAIR) {
            sight_damaged_pair(&scan, item, found);
        } else if (!has_met_stray && is_stray_opening(item)) {
            has_met_stray = true;
            item = sight_stray_opening(&scan, item, found);
        } else if (is_regular_start(&scan, item)) {
            sight_number(found, item->span, number_leaf(item->value));
        }
    }
    scan_free(&scan);
}

const LogNotation log_notations[LOG_NOTATION_COUNT] = {
    {"nested pairs", find_pairs, .omits_commas = false},
    {"nested pairs without commas", find_pairs, .omits_commas = true},
    {"lists of (value, depth), with depth from 1", find_leaf_lists, .top_depth = 1},
    {"lists of (value, depth), with depth from 0", find_leaf_lists, .top_depth = 0},
    {"lists of (depth, value), with depth from 1", find_leaf_lists, .has_depth_first = true,
     .top_depth = 1},
    {"lists of (depth, value), with depth from 0", find_leaf_lists, .has_depth_first = true},
    {"a list of values and one of depths from 1", find_twin_lists, .top_depth = 1},
    {"a list of values and one of depths from 0", find_twin_lists, .top_depth = 0},
    {"a list of depths from 1 and one of values", find_twin_lists, .has_depth_first = true,
     .top_depth = 1},
    {"a list of depths from 0 and one of values", find_twin_lists, .has_depth_first = true},
    {"lists of tokens", find_token_lists, .has_bracket_words = false},
    {"trees with names or braces", find_trees, .has_bracket_words = false},
    {"lists of named tokens", find_token_lists, .has_bracket_words = true},
};

Sightings log_notation_read(const LogNotation *notation, const Source *record)
{
    Sightings found = {0};
    notation->find(notation, record, &found);
    if (found.all.count == 0 && notation->find != find_pairs) {
        find_pairs(&(LogNotation){.omits_commas = true}, record, &found);
    }
    return found;
}
