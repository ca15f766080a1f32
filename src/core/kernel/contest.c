#include "core/kernel/contest.h"

#include "base/interrupt.h"
#include "base/parallel.h"
#include "core/kernel/ranking.h"

typedef struct {
    ParallelJob job;
    BatchAdder *add;
    const Packed *lines;
    Ranking ranking;
    Progress *progress;
    atomic_size_t next_row;  /* the rank of the next first operand that nobody has taken */
    atomic_uint mass_needed; /* for the best that any worker has found; it may lag, never lead */
    Best winners[MOST_THREADS];
} Contest;

/* One worker's pairs that wait for a batch to fill. */
typedef struct {
    Batch firsts;
    Batch seconds;
    Best pairs[LANES];
    size_t count;
    Best winner;
} Heat;

static uint32_t mass_needed(const Contest *contest)
{
    return atomic_load_explicit(&contest->mass_needed, memory_order_relaxed);
}

static void run_heat(Contest *contest, Heat *heat)
{
    uint16_t magnitudes[LANES];
    contest->add(&heat->firsts, &heat->seconds);
    batch_magnitudes(&heat->firsts, magnitudes);
    for (size_t lane = 0; lane < heat->count; lane++) {
        heat->pairs[lane].magnitude = magnitudes[lane];
        best_consider(&heat->winner, &heat->pairs[lane]);
    }
    heat->count = 0;
    uint32_t needed = ranking_mass_needed((int)heat->winner.magnitude);
    if (needed > mass_needed(contest)) {
        atomic_store_explicit(&contest->mass_needed, needed, memory_order_relaxed);
    }
}

/* Enters one first operand with each second that is heavy enough. False if none is. */
static bool enter_row(Contest *contest, Heat *heat, Ranked first)
{
    const Ranked *seconds = contest->ranking.as_operand[SIDE_RIGHT];
    size_t column = 0;
    for (; column < contest->ranking.count && !interrupt_is_raised(); column++) {
        Ranked second = seconds[column];
        if (first.mass + second.mass < mass_needed(contest)) {
            break;
        }
        if (first.index == second.index) {
            continue;
        }
        batch_put(&heat->firsts, heat->count, &contest->lines[first.index]);
        batch_put(&heat->seconds, heat->count, &contest->lines[second.index]);
        heat->pairs[heat->count++] = (Best){first.index, second.index, 0};
        if (heat->count == LANES) {
            run_heat(contest, heat);
        }
    }
    return column > 0;
}

static void compete(ParallelJob *job, size_t worker)
{
    Contest *contest = (Contest *)job;
    const Ranking *ranking = &contest->ranking;
    Heat heat = {.winner = NO_BEST};
    for (size_t row; (row = atomic_fetch_add(&contest->next_row, 1)) < ranking->count;) {
        if (!enter_row(contest, &heat, ranking->as_operand[SIDE_LEFT][row])) {
            break;
        }
        progress_report(worker == 0 ? contest->progress : NULL, "trying pairs", row,
                        ranking->count);
    }
    run_heat(contest, &heat);
    contest->winners[worker] = heat.winner;
}

Best packed_best(const Engine *engine, const Packed *lines, size_t count, Progress *progress)
{
    Contest contest = {.job = {compete},
                       .add = engine->add,
                       .lines = lines,
                       .ranking = ranking_new(lines, count),
                       .progress = progress};
    parallel_run(&contest.job, engine->threads);
    progress_report(progress, "trying pairs", count, count);
    ranking_free(&contest.ranking);

    Best best = NO_BEST;
    for (size_t worker = 0; worker < engine->threads; worker++) {
        best_consider(&best, &contest.winners[worker]);
    }
    return best;
}
