#include "debug/check/checker.h"

#include "base/interrupt.h"
#include "debug/check/meaning.h"
#include "mistakes/judge/likeness.h"

/* Enough for a whole homework that is paired up with nothing reduced. */
enum { MAX_LOGGED_LEAVES = 4000 };

/* Each costs many trial reductions, and after so many the log is not what it is taken for. */
enum { MOST_UNCLEAR_NUMBERS = 100 };

typedef struct {
    LogFindings *findings;
    Coverage *coverage;
    Judge judge;
    Number *start;
    Number *result;
    size_t state_line;
    size_t unclear_numbers;
    bool is_counted; /* something in this reduction has been checked */
    HashIndex earlier_results;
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

/* A result may be printed only as a part of the next start, or as the next left operand. */
static bool is_shown_as_state(const Context *context, const Number *state)
{
    const Mention *mention = context->mention;
    const Mention *next = context_at(context, 1);
    bool is_operand = is_reduced(state) && next && mention->prefix == PREFIX_NONE &&
                      !number_equal(next->number, state) && context_lists_as_operand(context);
    return state == mention->number && !is_operand;
}

static void take_right_state(Checker *checker, const Number *before, size_t steps)
{
    const Number *state = checker->judge.state;
    CheckedWork *work = &checker->findings->work;
    work->reductions += !checker->is_counted;
    checker->is_counted = true;
    checker->state_line = checker->mention->line;
    checker->context.is_whole |= !may_be_part(state);
    if (steps == 0) {
        return;
    }
    work->steps++;
    work->skipped += steps - 1;
    checker->mention->has_moved = true;
    /* To name a sum again, as the best of part 2, is not to leave out its steps. */
    if (steps == 1 || !context_recalls_result(&checker->context, state)) {
        omissions_note_steps(&checker->findings->omissions, before, state, steps,
                             is_shown_as_state(&checker->context, state));
    }
}

/* `state` is NULL if it is broken. */
static bool judge_state(Checker *checker, const Number *state, Error *error)
{
    Verdict verdict = {0};
    if (!state) {
        bool is_result =
            checker->mention->prefix == PREFIX_EQUALS || context_shows_bare_sums(&checker->context);
        judge_broken_state(&checker->judge, is_result, &verdict);
        record(checker, &checker->findings->wrong, verdict);
        return true;
    }
    Number *before = number_retain(checker->judge.state);
    bool is_judged = judge_step(&checker->judge, state, &verdict, error);
    if (verdict.kind != VERDICT_RIGHT) {
        record(checker, &checker->findings->wrong, verdict);
    } else if (is_judged && (verdict.steps > 0 || checker->mention->meaning == MEANING_START)) {
        take_right_state(checker, before, verdict.steps);
    }
    number_release(before);
    return is_judged;
}

/* `other` is what the log goes on to, if anything. */
static Verdict stop_at(const Checker *checker, const Number *other)
{
    Verdict verdict = {0};
    judge_finish(&checker->judge, &verdict);
    verdict.found = other ? number_retain(other) : NULL;
    return verdict;
}

static void note_break(Checker *checker, const Number *other)
{
    bool is_sure = checker->context.is_whole && checker->is_counted;
    Verdict verdict = stop_at(checker, is_sure ? other : NULL);
    checker->unclear_numbers += !checker->context.is_whole && checker->findings->unclear.line > 0;
    omissions_note_break(&checker->findings->omissions, checker->judge.state, verdict.mistakes);
    record(checker, &checker->findings->unfinished, verdict);
}

/* The log turns to `start` while the reduction in hand is unfinished. */
static bool leave_reduction(Checker *checker, const Number *start, Error *error)
{
    const Number *operand = operand_reached(start, checker->judge.state);
    const Number *other = checker->mention->number ? checker->mention->number : start;
    if (!operand || (!checker->context.is_whole && !is_reduced(operand))) {
        note_break(checker, other);
        return true;
    }
    if (!number_equal(operand, checker->judge.state) && !judge_state(checker, operand, error)) {
        return false;
    }
    if (!is_unfinished(checker)) {
        return true;
    }
    Verdict verdict = stop_at(checker, other);
    verdict.mistakes |= checker->judge.steps == 0 ? mistake_named("reduce-at-end") : 0;
    record(checker, &checker->findings->wrong, verdict);
    return true;
}

static void end_reduction(Checker *checker)
{
    if (checker->result && !context_recalls_result(&checker->context, checker->result)) {
        hash_index_add(&checker->earlier_results, number_hash(checker->result), 0);
    }
    judge_free(&checker->judge);
    number_release(checker->start);
    number_release(checker->result);
    checker->start = checker->result = NULL;
}

static void begin_reduction(Checker *checker, const Number *start, bool is_foretold)
{
    end_reduction(checker);
    checker->start = number_retain(start);
    checker->result = run_reduce(&puzzle_rules, start);
    judge_start(&checker->judge, start);
    checker->context.is_whole = !may_be_part(start) || (is_foretold && !is_reduced(start));
    checker->findings->work.unvouched += !is_foretold && !is_fresh_addition(start);
    checker->is_counted = false;
    checker->state_line = checker->mention->line;
    checker->mention->has_moved = true;
}

/* A log that has shown every step of a sum need not show them again. */
static bool is_recalled_sum(const Checker *checker, const Number *start, const Number *state)
{
    return checker->judge.is_strict && state && context_recalls_result(&checker->context, state) &&
           leads_to(start, state) && distance_between(start, state).steps > 1;
}

static bool take_start(Checker *checker, const Interpretation *read, Error *error)
{
    LogFindings *findings = checker->findings;
    const Number *start = read->origin;
    if (is_recalled_sum(checker, start, read->attempt)) {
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
    /* A start that nothing foretold has nothing to be checked against. */
    bool is_foretold =
        read->attempt != start || (checker->coverage && checker->coverage->others == others);
    begin_reduction(checker, start, is_foretold);
    return !is_foretold || judge_state(checker, read->attempt, error);
}

static void blame_magnitude(Checker *checker, const Number *whole, const Number *stage)
{
    MistakeSet swapped = mistake_named("weights-swapped");
    Verdict verdict = {
        .kind = VERDICT_WRONG_MAGNITUDE,
        .expected = fold_like(whole, stage, &puzzle_rules),
        .found = number_retain(stage),
        .mistakes = is_folded_from(stage, whole, swapped) ? swapped : 0,
    };
    record(checker, &checker->findings->wrong, verdict);
}

static void take_unclear(Checker *checker)
{
    record(checker, &checker->findings->unclear, (Verdict){0});
    checker->unclear_numbers += checker->mention->number != NULL;
    /* What follows may belong to this number, and without a homework nothing would tell. */
    if (checker->mention->number && !checker->coverage) {
        end_reduction(checker);
        checker->mention->has_moved = true;
    }
}

static bool act_on(Checker *checker, const Interpretation *read, Error *error)
{
    switch (read->meaning) {
    case MEANING_STATE:
        return judge_state(checker, read->attempt, error);
    case MEANING_START:
        return take_start(checker, read, error);
    case MEANING_MAGNITUDE:
        blame_magnitude(checker, read->origin, read->attempt);
        return true;
    case MEANING_UNCLEAR:
        take_unclear(checker);
        return true;
    default:
        return true;
    }
}

static bool take_mention(Checker *checker, Error *error)
{
    Context *context = &checker->context;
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
    checker.context = (Context){
        .judge = &checker.judge,
        .omissions = &findings->omissions,
        .earlier_results = &checker.earlier_results,
    };
    bool is_read = true;
    while (is_read && findings->wrong.line == 0 && checker.unclear_numbers < MOST_UNCLEAR_NUMBERS) {
        is_read = log_reader_next(reader, &checker.mention, &checker.context, error);
        if (is_read && !checker.mention) {
            if (is_unfinished(&checker)) {
                note_break(&checker, NULL);
            }
            break;
        }
        is_read = is_read && take_mention(&checker, error);
        if (!is_read && error->class == ERROR_LIMIT && !error->place.name) {
            error_detail(error, "at line %zu of '%s'", checker.mention->line, reader->input->name);
        }
    }
    end_reduction(&checker);
    hash_index_free(&checker.earlier_results);
    return is_read;
}

void log_findings_free(LogFindings *findings)
{
    Finding *all[] = {
        &findings->wrong,
        &findings->unclear,
        &findings->unfinished,
    };
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        verdict_clear(&all[i]->verdict);
        error_clear(&all[i]->damage.why);
    }
}
