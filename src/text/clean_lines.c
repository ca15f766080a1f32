#include "text/clean_lines.h"

#include "base/memory.h"
#include "base/parallel.h"

#include <limits.h>

/* A reduced pair has so few shapes that a finite automaton can read it, with no branch to
 * mispredict. A state says which node of the full tree comes next, or has just ended. The states
 * that a digit leads to are numbered by the leaf's depth and slot, so noting each byte under the
 * state that it led to leaves the digits in place. */
enum { DEPTHS = 4, LEAF_STATES = DEPTHS * PACKED_SLOTS, STATE_COUNT = 2 * LEAF_STATES };
enum { REJECTED = LEAF_STATES, START, CLOSED, AFTER_RETURN, ACCEPTED, FIRST_FREE_STATE };

enum {
    SHORTEST_LINE = 6,
    LONGEST_LINE = 80,
    GROUP = 4, /* lines read side by side, since each byte of a line waits for the one before */
    FIRST_STRETCH = 1 << 14,
    LEAST_BYTES_PER_THREAD = 1 << 17
};

typedef uint8_t State;

/* One thread's share of the text. It stops at the first line that is not clean. */
typedef struct {
    const char *next;
    const char *end;
    Packed *out; /* where its next number goes */
} Piece;

struct CleanReader {
    ParallelJob job;
    State after[UCHAR_MAX + 1][STATE_COUNT];
    State free_state;
    const char *text_end;
    Piece pieces[MOST_THREADS];
};

/* Adds the states that lead from `start` to `end` through a pair inside `depth` others. */
static void add_pair(CleanReader *reader, State start, State end, int depth, int first_slot)
{
    int width = PACKED_SLOTS >> (depth + 1);
    State before[] = {reader->free_state, (State)(reader->free_state + 1), end};
    reader->free_state += 2;
    reader->after['['][start] = before[SIDE_LEFT];
    reader->after[' '][before[SIDE_RIGHT]] = before[SIDE_RIGHT];
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        unsigned char follower = side == SIDE_LEFT ? ',' : ']';
        int slot = first_slot + side * width;
        State after_leaf = (State)(depth * PACKED_SLOTS + slot + width - 1);
        for (int digit = '0'; digit <= '9'; digit++) {
            reader->after[digit][before[side]] = after_leaf;
        }
        reader->after[follower][after_leaf] = before[side + 1];
        if (depth + 1 < DEPTHS) {
            State after_pair = reader->free_state++;
            add_pair(reader, before[side], after_pair, depth + 1, slot);
            reader->after[follower][after_pair] = before[side + 1];
        }
    }
}

static Packed collect_digits(const uint8_t noted[STATE_COUNT])
{
    Packed number;
    for (int slot = 0; slot < PACKED_SLOTS; slot++) {
        uint8_t digit = noted[slot] | noted[PACKED_SLOTS + slot] | noted[2 * PACKED_SLOTS + slot] |
                        noted[3 * PACKED_SLOTS + slot];
        number.slot[slot] = digit == 0 ? PACKED_EMPTY : (uint8_t)(digit - '0');
    }
    return number;
}

/* Finds where the next lines start, and returns the length of the longest. A line that is too
 * long to be clean, and any line after it, is cut short. */
static size_t find_lines(const char *starts[GROUP + 1])
{
    size_t longest = 0;
    for (int line = 0; line < GROUP; line++) {
        const char *newline = memchr(starts[line], '\n', LONGEST_LINE);
        size_t length = newline ? (size_t)(newline + 1 - starts[line]) : 0;
        starts[line + 1] = starts[line] + length;
        longest = length > longest ? length : longest;
    }
    return longest;
}

static State step(const CleanReader *reader, size_t state, char byte, uint8_t noted[STATE_COUNT])
{
    State next = reader->after[(unsigned char)byte][state];
    noted[next] = (uint8_t)byte;
    return next;
}

/* False once the piece has ended, or has met a line that is not clean. */
static bool read_group(const CleanReader *reader, Piece *piece)
{
    const char *starts[GROUP + 1] = {piece->next};
    size_t longest = find_lines(starts);
    uint8_t noted[GROUP][STATE_COUNT];
    for (int line = 0; line < GROUP; line++) {
        memset(noted[line], 0, LEAF_STATES);
    }
    size_t states[GROUP] = {START, START, START, START};
    for (size_t at = 0; at < longest; at++) {
        states[0] = step(reader, states[0], starts[0][at], noted[0]);
        states[1] = step(reader, states[1], starts[1][at], noted[1]);
        states[2] = step(reader, states[2], starts[2][at], noted[2]);
        states[3] = step(reader, states[3], starts[3][at], noted[3]);
    }
    for (int line = 0; line < GROUP; line++) {
        if (states[line] != ACCEPTED || piece->next == piece->end) {
            return false;
        }
        *piece->out++ = collect_digits(noted[line]);
        piece->next = starts[line + 1];
    }
    return true;
}

/* A group reads past the ends of its shorter lines, so the text's last lines are not for it. */
static void read_piece(ParallelJob *job, size_t worker)
{
    CleanReader *reader = (CleanReader *)job;
    Piece piece = reader->pieces[worker];
    while ((size_t)(reader->text_end - piece.next) >= (size_t)GROUP * LONGEST_LINE &&
           read_group(reader, &piece)) {
    }
    reader->pieces[worker] = piece;
}

CleanReader *clean_reader_new(void)
{
    CleanReader *reader = memory_zeroed(1, sizeof *reader);
    reader->job.work = read_piece;
    reader->free_state = FIRST_FREE_STATE;
    memset(reader->after, REJECTED, sizeof reader->after);
    add_pair(reader, START, CLOSED, 0, 0);
    reader->after['\r'][CLOSED] = AFTER_RETURN;
    reader->after['\n'][CLOSED] = ACCEPTED;
    reader->after['\n'][AFTER_RETURN] = ACCEPTED;
    for (int byte = 0; byte <= UCHAR_MAX; byte++) {
        reader->after[byte][ACCEPTED] = ACCEPTED;
    }
    return reader;
}

void clean_reader_free(CleanReader *reader)
{
    free(reader);
}

/* Where the line that holds the byte at `offset` ends, or the text does. */
static const char *end_of_line_at(const Source *text, size_t offset)
{
    const char *newline = memchr(text->text + offset, '\n', text->length - offset);
    return newline ? newline + 1 : text->text + text->length;
}

static size_t count_lines(const Piece *piece)
{
    /* Runs of a fixed length, counted in a byte, let the compiler use vectors. */
    enum { RUN = 128 };
    size_t count = 0;
    const char *at = piece->next;
    for (; piece->end - at >= RUN; at += RUN) {
        uint8_t in_run = 0;
        for (int i = 0; i < RUN; i++) {
            in_run = (uint8_t)(in_run + (at[i] == '\n'));
        }
        count += in_run;
    }
    for (; at < piece->end; at++) {
        count += *at == '\n';
    }
    return count;
}

/* Takes about `length` bytes. False if it met a line that is not clean. */
static bool take_pieces(CleanReader *reader, Source *rest, size_t length, NumberList *list)
{
    size_t threads = parallel_threads_for(length, LEAST_BYTES_PER_THREAD);
    Piece *pieces = reader->pieces;
    size_t lines_before[MOST_THREADS] = {0};
    for (size_t i = 0; i < threads; i++) {
        pieces[i].next = i == 0 ? rest->text : pieces[i - 1].end;
        pieces[i].end = end_of_line_at(rest, length * (i + 1) / threads);
        lines_before[i] = i == 0 ? 0 : lines_before[i - 1] + count_lines(&pieces[i - 1]);
    }
    Packed *room =
        number_list_reserve(list, lines_before[threads - 1] + length / SHORTEST_LINE + 1);
    for (size_t i = 0; i < threads; i++) {
        pieces[i].out = room + lines_before[i];
    }
    parallel_run(&reader->job, threads);

    const Piece *last = pieces;
    while (last->next == last->end && last < pieces + threads - 1) {
        last++;
    }
    size_t count = (size_t)(last->out - room);
    number_list_extend(list, count);
    rest->length -= (size_t)(last->next - rest->text);
    rest->text = last->next;
    rest->first_line += count;
    return last->next == last->end;
}

void clean_reader_take(CleanReader *reader, Source *rest, NumberList *list)
{
    if (!memchr(rest->text, '\n', rest->length < LONGEST_LINE ? rest->length : LONGEST_LINE)) {
        return;
    }
    reader->text_end = rest->text + rest->length;
    /* Threads start only once a first stretch has proved clean. */
    size_t stretch = rest->length < FIRST_STRETCH ? rest->length : FIRST_STRETCH;
    if (take_pieces(reader, rest, stretch, list) && rest->length > 0) {
        take_pieces(reader, rest, rest->length, list);
    }
}
