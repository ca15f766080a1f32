#include "course/questions/words.h"

static const char alternatives[] = "or either unless otherwise alternatively oder ou oppure eller";
static const char denials[] = "not isn't except";
static const char firings[] =
    "explode explodes exploded exploding explosion split splits splitting fire fires";

/* Where the question is what fires first, these can put second the part that they stand beside. */
static const char second_follows[] = "then before until";
static const char second_precedes[] = "after last";

static const char numerals[] =
    "zero two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety "
    "hundred thousand";

/* These tell what a step does with a number, or why it is taken. */
static const char explaining[] =
    "+ = * > < -> => \u2192 \u00D7 \u00B7 \u22C5 \u2265 x plus minus times add adds added adding "
    "go goes move moves moved carry carries carried lost lose loses dropped become becomes leaves "
    "gives makes making into replace replaced half halves round rounded rounding left right "
    "neighbour neighbours neighbor neighbors inside within nested deep deeper depth level levels "
    "pairs brackets numbers values explosions step steps more greater bigger larger higher less "
    "over above equal";

/* None of these can offer an answer or take one back. */
static const char plain[] =
    "a an the this that these there here it its it's i my me we you your they them their which "
    "each both all any some else every everything one only is are was be has have had can must "
    "will do does get gets got need needs and so then now next first last new again still since "
    "because as therefore thus hence when after before until than too very fully further to of "
    "off on in at by with from for up down out below answer ans final finally result solution "
    "working start number pair part regular leaf value leftmost rightmost side end path root tree "
    "state line whole sum total addition magnitude mag reduce reduces reduced reduction normal "
    "form forms order rule strategy way come comes take give put puts keeps none nothing done "
    "finished think say thanks thank hi hello dear regards best \u2018 \u2019 \u201C \u201D "
    "\u2013 \u2014 \u2022 \u2026";

bool is_question_number(const Scanned *item)
{
    return item->kind == SCANNED_INTEGER && scanned_is(item - 1, "question q");
}

bool is_figure(const Scanned *item)
{
    return item->kind == SCANNED_INTEGER || item->kind == SCANNED_PATH ||
           item->kind == SCANNED_PAIR || item->kind == SCANNED_DAMAGED_PAIR;
}

/* The rules themselves are told with an "or". */
static bool is_or_of_rule(const Scanned *item)
{
    return scanned_is(item, "or") &&
           ((scanned_is(item - 1, "4 four 10 ten than") &&
             scanned_is(item + 1, "more greater bigger larger higher over above equal")) ||
            (scanned_is(item - 1, firings) && scanned_is(item + 1, firings)));
}

bool offers_alternative(const Scanned *item)
{
    /* Between figures, a slash may also divide them or part them. */
    if (item->kind == SCANNED_SIGN) {
        return scanned_is(item, "/") && item[1].kind == SCANNED_WORD && is_figure(item - 1);
    }
    return item->kind == SCANNED_WORD && scanned_is(item, alternatives) && !is_or_of_rule(item);
}

static bool is_filler(const Scanned *item)
{
    return scanned_is(item, plain) || scanned_is(item, firings) || scanned_is(item, numerals) ||
           is_or_of_rule(item);
}

/* `direction` is 1 or -1. The search stays within the phrase. */
static bool finds_explaining_word(const Scanned *item, int direction)
{
    enum { REACH = 4 };
    for (int i = 0; i < REACH; i++) {
        item += direction;
        if (scanned_is(item, explaining)) {
            return true;
        }
        if (item->kind != SCANNED_INTEGER && !scanned_is(item, ":") && !is_filler(item)) {
            break;
        }
    }
    return false;
}

bool is_in_explanation(const Scanned *item)
{
    return finds_explaining_word(item, -1) || finds_explaining_word(item, 1);
}

static bool is_answer_in_words(const Scanned *item, const Question *question)
{
    bool is_numeral = !question_wants_states(question) && scanned_is(item, numerals);
    bool is_claim = question->kind == QUESTION_REDEX
                        ? scanned_is(item, "none nothing reduced")
                        : question->kind == QUESTION_NEXT && scanned_is(item, "none nothing");
    bool is_whole_claim =
        is_claim && item[1].kind != SCANNED_WORD && !scanned_is(item - 1, denials);
    return (is_numeral || is_whole_claim) && !is_in_explanation(item);
}

/* "[9,2] or LLR" may name one part in both ways, which is for its marker to see. */
static bool joins_text_and_path(const Scanned *item)
{
    return is_figure(item - 1) && is_figure(item + 1) &&
           (item[-1].kind == SCANNED_PATH) != (item[1].kind == SCANNED_PATH);
}

/* As in "then [9,6]", "before the [9,6]" or "10 splits last". */
static bool is_put_second(const Scanned *figure)
{
    const Scanned *before = figure - 1 - scanned_is(figure - 1, "the");
    const Scanned *after = figure + 1 + scanned_is(figure + 1, firings);
    return scanned_is(before, second_follows) || scanned_is(after, second_precedes);
}

static bool is_denied(const Scanned *figure, const Question *question)
{
    return scanned_is(figure - 1, denials) ||
           (question->kind == QUESTION_REDEX && is_put_second(figure));
}

bool reply_is_hedged(const Scan *scan, const Question *question)
{
    const Scanned *first_figure = NULL;
    bool offers_more = false;
    for (const Scanned *item = scan->items; item->kind != SCANNED_END; item++) {
        if (is_figure(item)) {
            first_figure = first_figure ? first_figure : item;
        } else if (offers_alternative(item)) {
            offers_more |= question->kind != QUESTION_REDEX || !joins_text_and_path(item);
        } else if (item->kind == SCANNED_WORD) {
            offers_more |= is_answer_in_words(item, question);
        }
    }
    return first_figure && (offers_more || is_denied(first_figure, question));
}

bool reply_says_reduced(const Scan *scan)
{
    const Scanned *last = &scan->items[scan->count] - 1;
    while (last >= scan->items && (last->kind == SCANNED_LINE_END || scanned_is(last, ". !"))) {
        last--;
    }
    return scanned_is(last, "reduced done none nothing") && last[-1].kind == SCANNED_LINE_END;
}

static bool is_known(const Scanned *item, const Question *question)
{
    if (question->kind == QUESTION_REDEX &&
        (scanned_is(item, second_follows) || scanned_is(item, second_precedes))) {
        return false;
    }
    return is_filler(item) || scanned_is(item, explaining) || offers_alternative(item);
}

const Scanned *reply_find_unknown(const Scan *scan, const Question *question)
{
    for (const Scanned *item = scan->items; item->kind != SCANNED_END; item++) {
        bool is_symbol = item->kind == SCANNED_SIGN && (unsigned char)*item->text >= 0x80;
        if ((item->kind == SCANNED_WORD || is_symbol) && !is_known(item, question)) {
            return item;
        }
    }
    return NULL;
}
