#include "core/kernel/fold.h"

#include "base/hash_index.h"
#include "base/interrupt.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "core/kernel/add.h"

/* An addition that has been done. All zero, it is a true one: a full tree of zeros, doubled. */
typedef struct {
    Packed operands[2];
    Packed sum;
} Memo;

enum { MEMO_COUNT = 4096 };

typedef struct {
    ParallelJob job;
    BatchAdder *add;
    const Packed *lines; /* the warm-up of the first chunk, then the chunks */
    size_t chunk_length;
    Memo *memos; /* by the hash of their operands */
    Packed entered_with[MOST_THREADS * LANES];
    Packed left_with[MOST_THREADS * LANES];
} Fold;

static Packed fold_one_at_a_time(Packed sum, const Packed *lines, size_t count)
{
    for (size_t i = 0; i < count && !interrupt_is_raised(); i++) {
        sum = packed_add(&sum, &lines[i]);
    }
    return sum;
}

/* Gives an idle lane line number `taken` of its warm-up and its chunk, if it has so many. */
static void feed_lane(Fold *fold, Lanes *lanes, size_t lane, size_t chunk, size_t taken)
{
    size_t length = FOLD_WARM_UP + fold->chunk_length;
    if (taken == FOLD_WARM_UP) {
        fold->entered_with[chunk] = batch_get(&lanes->sum, lane);
    }
    if (taken == length) {
        fold->left_with[chunk] = batch_get(&lanes->sum, lane);
    }
    if (taken < length) {
        const Packed *line = &fold->lines[chunk * fold->chunk_length + taken];
        batch_put(&lanes->addend, lane, line);
        __builtin_prefetch(line + 1);
    }
}

/* Each lane starts from a sum of zeros: any guess will do. */
static void fold_chunks(ParallelJob *job, size_t worker)
{
    Fold *fold = (Fold *)job;
    Lanes lanes;
    lanes_clear(&lanes);
    size_t taken[LANES] = {0};
    size_t length = FOLD_WARM_UP + fold->chunk_length;
    for (size_t unfinished = LANES; unfinished > 0 && !interrupt_is_raised(); fold->add(&lanes)) {
        for (size_t i = 0; i < lanes.idle_count; i++) {
            size_t lane = lanes.idle[i];
            feed_lane(fold, &lanes, lane, worker * LANES + lane, taken[lane]);
            unfinished -= taken[lane]++ == length;
        }
    }
}

/* Two folds stay apart on lines that repeat, and there the same few additions keep coming back. */
static Packed add_with_memos(const Fold *fold, Packed sum, Packed line)
{
    const Packed operands[2] = {sum, line};
    Memo *memo = &fold->memos[hash_bytes(operands, sizeof operands) % MEMO_COUNT];
    if (memcmp(memo->operands, operands, sizeof operands) != 0) {
        *memo = (Memo){{sum, line}, packed_add(&sum, &line)};
    }
    return memo->sum;
}

/* Follows the true sum and the lane's side by side until they agree, if that is soon. */
static Packed join_chunk(const Fold *fold, size_t chunk, Packed sum)
{
    enum { PATIENCE = 100 };
    const Packed *lines = fold->lines + FOLD_WARM_UP + chunk * fold->chunk_length;
    Packed guess = fold->entered_with[chunk];
    for (size_t i = 0; i < fold->chunk_length; i++) {
        if (i < PATIENCE) {
            if (packed_equal(&sum, &guess)) {
                return fold->left_with[chunk];
            }
            guess = add_with_memos(fold, guess, lines[i]);
        }
        sum = add_with_memos(fold, sum, lines[i]);
    }
    return sum;
}

Packed packed_fold(const Engine *engine, Packed sum, const Packed *lines, size_t count)
{
    if (count < FOLD_LINES_PER_THREAD * engine->threads) {
        return fold_one_at_a_time(sum, lines, count);
    }
    size_t chunks = LANES * engine->threads;
    Fold fold = {.job = {fold_chunks},
                 .add = engine->add,
                 .lines = lines,
                 .chunk_length = (count - FOLD_WARM_UP) / chunks};
    parallel_run(&fold.job, engine->threads);

    fold.memos = memory_zeroed(MEMO_COUNT, sizeof(Memo));
    sum = fold_one_at_a_time(sum, lines, FOLD_WARM_UP);
    for (size_t chunk = 0; chunk < chunks && !interrupt_is_raised(); chunk++) {
        sum = join_chunk(&fold, chunk, sum);
    }
    free(fold.memos);
    size_t done = FOLD_WARM_UP + chunks * fold.chunk_length;
    return fold_one_at_a_time(sum, lines + done, count - done);
}
