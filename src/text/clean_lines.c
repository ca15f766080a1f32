/* A reduced pair has so few shapes that a finite automaton can read it, with no branch to
 * mispredict. A state says which node of the full tree comes next, or has just ended.
 *
 * Each byte is written to a tape, and then the head moves. Before a node it stands at the node's
 * last slot, where a digit belongs, and after the node at the slot beyond. So punctuation only
 * falls where a digit will follow it, or where none will:
 *
 *     [[1,[2,3]],4]     . . . 1   , 2 , 3   , . . .   . . . 4   \n
 */
#include "text/clean_lines.h"

#include "base/memory.h"
#include "base/parallel.h"

#include <limits.h>

enum { REJECTED, START, CLOSED, AFTER_RETURN, FIRST_FREE_STATE, STATE_COUNT = 64 };

enum {
    SHORTEST_LINE = 6,
    LONGEST_LINE = 80,
    CELLS_PER_LINE = PACKED_SLOTS + 1,
    TAPES = 4, /* written side by side, since each byte of a run waits for the one before */
    LONGEST_RUN = 16 * LONGEST_LINE,
    TAPE_CELLS = (LONGEST_RUN / SHORTEST_LINE + 1) * CELLS_PER_LINE,
    FIRST_STRETCH = 1 << 14,
    LEAST_BYTES_PER_THREAD = 1 << 17
};

typedef uint8_t State;

/* What one byte does in each state. */
typedef struct {
    State next[STATE_COUNT];
    int8_t move[STATE_COUNT];
} Transitions;

/* One thread's share of the text. It stops at the first line that is not clean. */
typedef struct {
    const char *next;
    const char *end;
    Packed *out; /* where its next number goes */
} Piece;

struct CleanReader {
    ParallelJob job;
    Transitions on[UCHAR_MAX + 1];
    State free_state;
    Piece pieces[MOST_THREADS];
};

static void allow(CleanReader *reader, State from, int byte, State to, int move)
{
    reader->on[byte].next[from] = to;
    reader->on[byte].move[from] = (int8_t)move;
}

/* Adds the states that lead from `start` to `end` through a pair that is `width` slots wide. */
static void add_pair(CleanReader *reader, State start, State end, int width)
{
    State before[] = {reader->free_state, (State)(reader->free_state + 1)};
    State after[] = {(State)(reader->free_state + 2), (State)(reader->free_state + 3)};
    reader->free_state += 4;
    int half = width / 2;
    allow(reader, start, '[', before[SIDE_LEFT], -half);
    allow(reader, after[SIDE_LEFT], ',', before[SIDE_RIGHT], half - 1);
    allow(reader, before[SIDE_RIGHT], ' ', before[SIDE_RIGHT], 0);
    allow(reader, after[SIDE_RIGHT], ']', end, 0);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        for (int digit = '0'; digit <= '9'; digit++) {
            allow(reader, before[side], digit, after[side], 1);
        }
        if (half > 1) {
            add_pair(reader, before[side], after[side], half);
        }
    }
}

/* Some text, which starts with a line, and the tape that it is written to. */
typedef struct {
    const char *text;
    size_t state;
    uint8_t *head;
} Run;

static inline void step(const CleanReader *reader, Run *run, size_t at)
{
    unsigned char byte = (unsigned char)run->text[at];
    *run->head = byte;
    run->head += reader->on[byte].move[run->state];
    run->state = reader->on[byte].next[run->state];
}

static void step_all(const CleanReader *reader, Run runs[TAPES], size_t length)
{
    Run own[] = {runs[0], runs[1], runs[2], runs[3]}; /* these can stay in registers */
    for (size_t at = 0; at < length; at++) {
        step(reader, &own[0], at);
        step(reader, &own[1], at);
        step(reader, &own[2], at);
        step(reader, &own[3], at);
    }
    for (int i = 0; i < TAPES; i++) {
        runs[i] = own[i];
    }
}

static Packed collect_digits(const uint8_t cells[PACKED_SLOTS])
{
    Packed number;
    for (int slot = 0; slot < PACKED_SLOTS; slot++) {
        uint8_t digit = (uint8_t)(cells[slot] - '0');
        number.slot[slot] = digit <= PACKED_LARGEST ? digit : PACKED_EMPTY;
    }
    return number;
}

/* Where the last whole line among these bytes ends. */
static const char *end_of_whole_lines(const char *text, size_t length)
{
    while (length > 0 && text[length - 1] != '\n') {
        length--;
    }
    return text + length;
}

static const char *skip_lines(const char *text, size_t count)
{
    for (; count > 0; text++) {
        count -= *text == '\n';
    }
    return text;
}

/* Reads a run of `length` bytes for each tape, or for the first alone if the piece is too short.
 * False if it met a line that is not clean. */
static bool read_runs(const CleanReader *reader, Piece *piece, size_t length)
{
    int wanted = (size_t)(piece->end - piece->next) < TAPES * length ? 1 : TAPES;
    uint8_t tapes[TAPES][TAPE_CELLS];
    Run runs[TAPES];
    const char *next = piece->next;
    for (int i = 0; i < TAPES; i++) {
        memset(tapes[i], 0, (length / SHORTEST_LINE + 1) * CELLS_PER_LINE);
        runs[i] = (Run){i < wanted ? next : piece->next, START, &tapes[i][PACKED_SLOTS - 1]};
        next = i < wanted ? end_of_whole_lines(next, length) : next;
    }
    step_all(reader, runs, length);
    for (int i = 0; i < wanted; i++) {
        size_t lines = (size_t)(runs[i].head - tapes[i]) / CELLS_PER_LINE;
        for (size_t line = 0; line < lines; line++) {
            piece->out[line] = collect_digits(&tapes[i][line * CELLS_PER_LINE]);
        }
        piece->out += lines;
        if (runs[i].state == REJECTED || lines == 0) {
            piece->next = skip_lines(runs[i].text, lines);
            return false;
        }
    }
    piece->next = next;
    return true;
}

/* The runs start short, so that little is read in vain if a line soon proves not to be clean. */
static void read_piece(ParallelJob *job, size_t worker)
{
    CleanReader *reader = (CleanReader *)job;
    Piece piece = reader->pieces[worker];
    size_t length = LONGEST_LINE;
    for (bool is_clean = true; is_clean && piece.next < piece.end;) {
        size_t left = (size_t)(piece.end - piece.next);
        is_clean = read_runs(reader, &piece, length < left ? length : left);
        length = length < LONGEST_RUN ? 2 * length : length;
    }
    reader->pieces[worker] = piece;
}

CleanReader *clean_reader_new(void)
{
    CleanReader *reader = memory_zeroed(1, sizeof *reader);
    reader->job.work = read_piece;
    reader->free_state = FIRST_FREE_STATE;
    add_pair(reader, START, CLOSED, PACKED_SLOTS);
    allow(reader, CLOSED, ' ', CLOSED, 0);
    allow(reader, CLOSED, '\r', AFTER_RETURN, 0);
    allow(reader, CLOSED, '\n', START, PACKED_SLOTS);
    allow(reader, AFTER_RETURN, '\n', START, PACKED_SLOTS);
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
    /* Threads start only once a first stretch has proved clean. */
    size_t stretch = rest->length < FIRST_STRETCH ? rest->length : FIRST_STRETCH;
    if (take_pieces(reader, rest, stretch, list) && rest->length > 0) {
        take_pieces(reader, rest, rest->length, list);
    }
}
