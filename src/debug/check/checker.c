#include "debug/check/checker.h"

#include "base/interrupt.h"
#include "mistakes/judge/likeness.h"
#include "mistakes/judge/meaning.h"

/* Enough for a whole homework that is paired up with nothing reduced. */
enum { MAX_LOGGED_LEAVES = 4000 };

typedef struct {
    LogFindings *findings;
    Coverage *coverage;
    Judge judge;
    Number *start;
    Number *result;
    size_t state_line;
    bool is_counted;          /* something in this reduction has been checked */
    HashIndex earlier_starts; /* kept only if every step is wanted */
    Mention *mention;
    Context context;
} Checker;

static bool is_unfinished(const Checker *checker)
{
    return checker->judge.state && !is_reduced(checker->judge.state);
}

/* Takes over the verdict. Only the first finding of a kind is kept. */
static void record(const Checker *checker, Finding *finding, Verdict verdict)
{
    if (finding->line > 0) {
        verdict_clear(&verdict);
        return;
    }
    Mention *mention = checker->mention;
    *finding = (Finding){
        .line = mention ? mention->line : checker->state_line,
        .state_line = checker->state_line,
        .verdict = verdict,
        .work = checker->findings->work,
    };
    if (mention && mention->damage && verdict.kind != VERDICT_STOPPED_EARLY) {
        finding->damage = *mention->damage;
        mention->damage->why = (Error){0};
    }
}

static void count_state(Checker *checker, size_t steps)
{
    CheckedWork *work = &checker->findings->work;
    work->reductions += !checker->is_counted;
    checker->is_counted = true;
    checker->state_line = checker->mention->line;
    if (steps > 0) {
        work->steps++;
        work->skipped += steps - 1;
        checker->mention->has_moved = true;
    }
}

static void count_ending(Checker *checker, const Number *result)
{
    Endings *endings = &checker->findings->endings;
    const Mention *mention = checker->mention;
    const Mention *next = context_at(&checker->context, 1);
    bool is_before_operand = next && mention->prefix == PREFIX_NONE && is_reduced(next->number) &&
                             !number_equal(next->number, result) &&
                             context_uses_as_operand(&checker->context);
    bool is_added =
        is_before_operand && (next->prefix == PREFIX_PLUS || next->line == mention->line);
    if (result != mention->number || is_added) {
        endings->implied++;
    } else if (!is_before_operand) {
        endings->shown++;
    }
}

static bool judge_state(Checker *checker, const Number *state, Error *error)
{
    Verdict verdict = {0};
    if (!state) {
        bool is_result =
            checker->mention->prefix == PREFIX_EQUALS || context_shows_bare_sums(&checker->context);
        judge_broken_state(&checker->judge, is_result, &verdict);
    } else if (!judge_step(&checker->judge, state, &verdict, error)) {
        return false;
    }
    if (verdict.kind != VERDICT_RIGHT) {
        record(checker, &checker->findings->wrong, verdict);
    } else if (verdict.steps > 0 || checker->mention->meaning == MEANING_START) {
        count_state(checker, verdict.steps);
        if (verdict.steps > 0 && is_reduced(state)) {
            count_ending(checker, state);
        }
    }
    return true;
}

/* `other` is what the log goes on to, if anything. */
static Verdict stop_at(const Checker *checker, const Number *other)
{
    Verdict verdict = {0};
    judge_finish(&checker->judge, &verdict);
    verdict.found = other ? number_retain(other) : NULL;
    return verdict;
}

static void note_unseen_result(Checker *checker, const Number *other)
{
    Verdict verdict = stop_at(checker, other);
    Endings *endings = &checker->findings->endings;
    endings->stops = verdict.mistakes & (endings->unseen > 0 ? endings->stops : verdict.mistakes);
    endings->unseen++;
    endings->far_off += !verdict.expected || !is_reduced(verdict.expected);
    record(checker, &checker->findings->unfinished, verdict);
}

/* The log turns to `start` while the reduction in hand is unfinished. */
static bool leave_reduction(Checker *checker, const Number *start, Error *error)
{
    if (has_operand(start, checker->result)) {
        return judge_state(checker, checker->result, error);
    }
    const Number *other = checker->mention->number ? checker->mention->number : start;
    if (!has_operand(start, checker->judge.state)) {
        note_unseen_result(checker, other);
        return true;
    }
    Verdict verdict = stop_at(checker, other);
    verdict.mistakes |= checker->judge.steps == 0 ? mistake_named("reduce-at-end") : 0;
    record(checker, &checker->findings->wrong, verdict);
    return true;
}

static void begin_reduction(Checker *checker, const Number *start)
{
    number_release(checker->start);
    number_release(checker->result);
    checker->start = number_retain(start);
    checker->result = run_reduce(&puzzle_rules, start);
    judge_start(&checker->judge, start);
    checker->is_counted = false;
    checker->state_line = checker->mention->line;
    checker->mention->has_moved = true;
}

/* A log that has shown every step of a sum may name that sum again, as the best of part 2. */
static bool is_recalled_sum(Checker *checker, const Number *start, const Number *state)
{
    HashSearch search = hash_index_search(&checker->earlier_starts, number_hash(start));
    size_t position = 0;
    if (!hash_search_next(&search, &position)) {
        hash_index_add(&checker->earlier_starts, number_hash(start), 0);
        return false;
    }
    return state && is_reduced(state) && distance_between(start, state).steps > 1 &&
           leads_to(start, state);
}

static bool take_start(Checker *checker, const Number *start, const Number *state, Error *error)
{
    LogFindings *findings = checker->findings;
    if (checker->judge.is_strict && is_recalled_sum(checker, start, state)) {
        return true;
    }
    if (is_unfinished(checker) && !leave_reduction(checker, start, error)) {
        return false;
    }
    if (findings->wrong.line > 0) {
        return true;
    }
    Verdict verdict = {0};
    size_t others = checker->coverage ? checker->coverage->others : 0;
    if (checker->coverage &&
        !coverage_admit(checker->coverage, &checker->context, start, &verdict)) {
        record(checker, &findings->wrong, verdict);
        return true;
    }
    begin_reduction(checker, start);

    /* A start that nothing foretold has nothing to be checked against. */
    bool is_foretold = state != start || (checker->coverage && checker->coverage->others == others);
    return !is_foretold || judge_state(checker, state, error);
}

static void judge_magnitude(Checker *checker, const Number *whole, const Number *stage)
{
    Verdict verdict = {
        .kind = VERDICT_WRONG_MAGNITUDE,
        .expected = fold_like(whole, stage, &puzzle_rules),
        .found = number_retain(stage),
    };
    if (number_equal(verdict.expected, stage)) {
        verdict_clear(&verdict);
        return;
    }
    MistakeSet swapped = mistake_named("weights-swapped");
    verdict.mistakes = is_folded_from(stage, whole, swapped) ? swapped : 0;
    record(checker, &checker->findings->wrong, verdict);
}

static bool act_on(Checker *checker, const Interpretation *read, Error *error)
{
    LogFindings *findings = checker->findings;
    switch (read->meaning) {
    case MEANING_STATE:
        return judge_state(checker, read->attempt, error);
    case MEANING_START:
        return take_start(checker, read->origin, read->attempt, error);
    case MEANING_MAGNITUDE:
        judge_magnitude(checker, read->origin, read->attempt);
        break;
    case MEANING_UNREADABLE:
        record(checker, &findings->unreadable, (Verdict){0});
        break;
    case MEANING_UNCLEAR:
        record(checker, &findings->unclear, (Verdict){0});
        break;
    default:
        break;
    }
    return true;
}

static bool take_mention(Checker *checker, Error *error)
{
    Context *context = &checker->context;
    context->judge = &checker->judge;
    context->start = checker->start;
    context->state = checker->judge.state;
    context->result = checker->result;
    if (checker->coverage) {
        coverage_describe(checker->coverage, context);
    }
    const Number *number = checker->mention->number;
    if (number && number_leaf_count(number) > MAX_LOGGED_LEAVES) {
        error_set_limit(error, "a number in the log has", MAX_LOGGED_LEAVES, "regular number");
        return false;
    }
    Interpretation read = meaning_of(context);
    checker->mention->meaning = read.meaning;
    bool is_taken = interrupt_check(error) && act_on(checker, &read, error);
    number_release(read.origin);
    return is_taken;
}

bool checker_run(LogReader *reader, Coverage *coverage, bool is_strict, LogFindings *findings,
                 Error *error)
{
    Checker checker = {.findings = findings, .coverage = coverage, .judge = judge_new(is_strict)};
    bool is_read = true;
    while (is_read && findings->wrong.line == 0 && findings->unclear.line == 0) {
        is_read = log_reader_next(reader, &checker.mention, &checker.context, error);
        if (is_read && !checker.mention) {
            if (is_unfinished(&checker)) {
                note_unseen_result(&checker, NULL);
            }
            break;
        }
        is_read = is_read && take_mention(&checker, error);
        if (!is_read && error->class == ERROR_LIMIT && !error->place.name) {
            error_detail(error, "at line %zu of '%s'", checker.mention->line, reader->input->name);
        }
    }
    judge_free(&checker.judge);
    hash_index_free(&checker.earlier_starts);
    number_release(checker.start);
    number_release(checker.result);
    return is_read;
}

void log_findings_free(LogFindings *findings)
{
    Finding *all[] = {
        &findings->wrong,
        &findings->unclear,
        &findings->unreadable,
        &findings->unfinished,
    };
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        verdict_clear(&all[i]->verdict);
        error_clear(&all[i]->damage.why);
    }
}
