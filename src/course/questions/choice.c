#include "course/questions/choice.h"

#include "course/questions/reply.h"
#include "mistakes/judge/likeness.h"

typedef struct {
    Path first;
    bool has_first;
    bool has_second;
    bool has_stranger; /* something that the number does not hold */
} Named;

/* Extends `path`, which leads to `whole`, to the leftmost copy of `part`. */
static bool find_part(const Number *part, const Number *whole, Path *path)
{
    if (!is_part_of(part, whole)) {
        return false;
    }
    while (!number_equal(part, whole)) {
        Side side = is_part_of(part, number_child(whole, SIDE_LEFT)) ? SIDE_LEFT : SIDE_RIGHT;
        path_push(path, side);
        whole = number_child(whole, side);
    }
    return true;
}

/* A copy of the question is no choice, and neither is the path that a place question gives. */
static bool is_choice(const Mention *mention, const Question *question, int64_t least)
{
    const Number *number = mention->number;
    if (!number) {
        return question->kind == QUESTION_REDEX;
    }
    return number_is_pair(number) ? !number_equal(number, question->number)
                                  : number_value(number) >= least;
}

static void note(Named *named, const Mention *mention, const Number *whole)
{
    Path path = mention->number ? (Path){0} : mention->path;
    bool is_there = mention->number ? find_part(mention->number, whole, &path)
                                    : path_follow(whole, &path) != NULL;
    if (!is_there) {
        named->has_stranger = true;
    } else if (named->has_first) {
        named->has_second |= !path_equal(&path, &named->first);
    } else {
        named->has_first = true;
        named->first = path;
    }
}

/* Regular numbers below `least` are passed over. */
static Named read_named(const Question *question, const Source *reply, int64_t least, Error *typo)
{
    Named named = {0};
    Mention mention;
    for (size_t offset = 0; reply_next_mention(reply, &offset, &mention, typo);) {
        if (is_choice(&mention, question, least)) {
            note(&named, &mention, question->number);
        }
        number_release(mention.number);
    }
    return named;
}

bool choice_find(const Question *question, const Source *reply, Path *chosen, Error *typo)
{
    /* The 4 of "inside 4 pairs" is no choice, so small numbers count only as a last resort. */
    Named named = read_named(question, reply, question->rules.threshold, typo);
    if (!named.has_first && !named.has_stranger && typo->class == ERROR_NONE) {
        named = read_named(question, reply, 0, typo);
    }
    *chosen = named.first;
    bool is_unclear = named.has_second && !path_equal(chosen, &question->path);
    if (is_unclear) {
        error_set(typo, ERROR_SYNTAX, "it names more than one part; give just one");
    } else if (!named.has_first && named.has_stranger) {
        error_set(typo, ERROR_SYNTAX, "the number has no such part");
    }
    return named.has_first && !is_unclear;
}
