#include "core/kernel/best_pair.h"

#include "base/interrupt.h"
#include "base/parallel.h"
#include "core/kernel/ranking.h"

/* What the workers share. */
typedef struct {
    ParallelJob job;
    BatchAdder *add;
    const Packed *lines;
    Ranking ranking;
    Progress *progress;
    atomic_size_t next_row;  /* the rank of the next first operand that nobody has taken */
    atomic_uint mass_needed; /* for the best that any worker has found; it may lag, never lead */
    Best winners[MOST_THREADS];
} BestSearch;

/* One worker goes through a row of pairs: one first operand, with the seconds in order of rank. */
typedef struct {
    Lanes lanes;
    BestSearch *search;
    Progress *progress;
    size_t row;
    size_t column;
    Best pairs[LANES];
    bool has_pair[LANES];
    size_t pair_count; /* of those that have one */
    Best winner;
} Worker;

static uint32_t mass_needed(const BestSearch *search)
{
    return atomic_load_explicit(&search->mass_needed, memory_order_relaxed);
}

static bool is_heavy_enough(const Worker *worker)
{
    const Ranking *ranking = &worker->search->ranking;
    return worker->column < ranking->count &&
           ranking->as_operand[SIDE_LEFT][worker->row].mass +
                   ranking->as_operand[SIDE_RIGHT][worker->column].mass >=
               mass_needed(worker->search);
}

static void take_row(Worker *worker)
{
    size_t count = worker->search->ranking.count;
    worker->row = atomic_fetch_add(&worker->search->next_row, 1);
    worker->column = 0;
    progress_report(worker->row < count ? worker->progress : NULL, "trying pairs", worker->row,
                    count);
}

/* False once a whole row is too light, since every later one is too. */
static bool next_pair(Worker *worker, Best *pair)
{
    const Ranking *ranking = &worker->search->ranking;
    while (worker->row < ranking->count) {
        if (is_heavy_enough(worker)) {
            pair->first = ranking->as_operand[SIDE_LEFT][worker->row].index;
            pair->second = ranking->as_operand[SIDE_RIGHT][worker->column++].index;
            if (pair->first != pair->second) {
                return true;
            }
        } else if (worker->column == 0) {
            return false;
        } else {
            take_row(worker);
        }
    }
    return false;
}

static void collect_sum(Worker *worker, size_t lane)
{
    Best *pair = &worker->pairs[lane];
    pair->magnitude = worker->lanes.magnitude[lane];
    if (pair->magnitude < worker->winner.magnitude) {
        return;
    }
    best_consider(&worker->winner, pair);
    uint32_t needed = ranking_mass_needed((int)pair->magnitude);
    if (needed > mass_needed(worker->search)) {
        atomic_store_explicit(&worker->search->mass_needed, needed, memory_order_relaxed);
    }
}

static void serve_idle_lane(Worker *worker, size_t lane)
{
    if (worker->has_pair[lane]) {
        collect_sum(worker, lane);
        worker->pair_count--;
    }
    Best *pair = &worker->pairs[lane];
    worker->has_pair[lane] = next_pair(worker, pair);
    if (worker->has_pair[lane]) {
        batch_put(&worker->lanes.sum, lane, &worker->search->lines[pair->first]);
        batch_put(&worker->lanes.addend, lane, &worker->search->lines[pair->second]);
        worker->pair_count++;
    }
}

static void work(ParallelJob *job, size_t index)
{
    BestSearch *search = (BestSearch *)job;
    Worker worker = {
        .search = search, .progress = index == 0 ? search->progress : NULL, .winner = NO_BEST};
    lanes_clear(&worker.lanes);
    take_row(&worker);
    for (;;) {
        for (size_t i = 0; i < worker.lanes.idle_count; i++) {
            serve_idle_lane(&worker, worker.lanes.idle[i]);
        }
        if (worker.pair_count == 0 || interrupt_is_raised()) {
            break;
        }
        worker.lanes.least_mass = (uint16_t)mass_needed(search);
        search->add(&worker.lanes);
    }
    search->winners[index] = worker.winner;
}

Best packed_best(const Engine *engine, const Packed *lines, size_t count, Progress *progress)
{
    BestSearch search = {.job = {work},
                         .add = engine->add,
                         .lines = lines,
                         .ranking = ranking_new(lines, count),
                         .progress = progress};
    parallel_run(&search.job, engine->threads);
    progress_report(progress, "trying pairs", count, count);
    ranking_free(&search.ranking);

    Best best = NO_BEST;
    for (size_t worker = 0; worker < engine->threads; worker++) {
        best_consider(&best, &search.winners[worker]);
    }
    return best;
}
