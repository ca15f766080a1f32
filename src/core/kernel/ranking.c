#include "core/kernel/ranking.h"

#include "base/hash_index.h"
#include "base/memory.h"

enum { MASS_COUNT = PACKED_SLOTS * PACKED_LARGEST + 1 };

static uint32_t mass_as(const Packed *line, Side side)
{
    uint32_t mass = 0;
    for (int slot = 0; slot < PACKED_SLOTS; slot++) {
        mass += line->slot[slot] % PACKED_EMPTY;
    }
    /* The outermost leaf is thrown off if it is half of a pair at the bottom level. */
    int pair_start = side == SIDE_LEFT ? 0 : PACKED_SLOTS - 2;
    bool is_thrown = line->slot[pair_start] != PACKED_EMPTY;
    return is_thrown ? mass - line->slot[pair_start + (int)side] : mass;
}

/* Records the line, unless it has stood twice before. */
static bool is_worth_trying(HashIndex *seen, const Packed *lines, size_t index)
{
    HashSearch search = hash_index_search(seen, hash_bytes(&lines[index], sizeof(Packed)));
    int copies = 0;
    for (size_t earlier = 0; hash_search_next(&search, &earlier);) {
        copies += packed_equal(&lines[earlier], &lines[index]);
    }
    if (copies < 2) {
        hash_index_add(seen, search.hash, index);
    }
    return copies < 2;
}

/* A counting sort, since there are few different masses. */
static Ranked *rank(const Packed *lines, const uint32_t *indices, size_t count, Side side)
{
    size_t end_of_mass[MASS_COUNT + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        end_of_mass[mass_as(&lines[indices[i]], side)]++;
    }
    for (size_t mass = MASS_COUNT; mass > 0; mass--) {
        end_of_mass[mass - 1] += end_of_mass[mass];
    }
    Ranked *ranked = memory_zeroed(count, sizeof *ranked);
    for (size_t i = 0; i < count; i++) {
        uint32_t mass = mass_as(&lines[indices[i]], side);
        ranked[--end_of_mass[mass]] = (Ranked){indices[i], mass};
    }
    return ranked;
}

Ranking ranking_new(const Packed *lines, size_t count)
{
    Ranking ranking = {0};
    uint32_t *indices = memory_zeroed(count, sizeof *indices);
    HashIndex seen = {0};
    for (size_t i = 0; i < count; i++) {
        if (!packed_is_gap(&lines[i]) && is_worth_trying(&seen, lines, i)) {
            indices[ranking.count++] = (uint32_t)i;
        }
    }
    ranking.as_operand[SIDE_LEFT] = rank(lines, indices, ranking.count, SIDE_LEFT);
    ranking.as_operand[SIDE_RIGHT] = rank(lines, indices, ranking.count, SIDE_RIGHT);
    hash_index_free(&seen);
    free(indices);
    return ranking;
}

void ranking_free(Ranking *ranking)
{
    free(ranking->as_operand[SIDE_LEFT]);
    free(ranking->as_operand[SIDE_RIGHT]);
}

uint32_t ranking_mass_needed(int magnitude)
{
    /* A slot weighs 3 for each left turn on the way to it and 2 for each right turn. A wider leaf
     * weighs less than any slot that it covers. */
    static const int weights[PACKED_SLOTS] = {81, 54, 54, 54, 54, 36, 36, 36,
                                              36, 36, 36, 24, 24, 24, 24, 16};
    int mass = 0;
    for (int i = 0; i < PACKED_SLOTS && magnitude > 0; i++) {
        int wanted = (magnitude + weights[i] - 1) / weights[i];
        int placed = wanted < PACKED_LARGEST ? wanted : PACKED_LARGEST;
        mass += placed;
        magnitude -= placed * weights[i];
    }
    return (uint32_t)mass;
}
