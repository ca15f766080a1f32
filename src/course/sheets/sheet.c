/* Format 1. Students hold sheets that were made from this table and from questions/recipe.c, so
 * neither may give anything new for a seed. Other questions need a new format beside this one. */
#include "course/sheets/sheet.h"

#include "base/memory.h"
#include "course/questions/recipe.h"

#include <inttypes.h>

/* A longer sheet goes through its level's recipes again.
 * Columns: kind, leaves, height, large leaves, steps, traps. */
static const Recipe format_1[SHEET_LEVELS][SHEET_USUAL_COUNT] = {
    {
        {QUESTION_NEXT, 5, 3, 1, .traps = {"split-rounding"}},
        {QUESTION_NEXT, 7, 5, 0, .traps = {"depth-off-by-one", "carry-lost", "carry-misplaced"}},
        {QUESTION_MAGNITUDE, 4, 3, 0, .traps = {"weights-swapped"}},
        {QUESTION_REDEX, 7, 5, 1, .traps = {"leftmost-action"}},
        {QUESTION_NEXT, 6, 3, 2, .traps = {"split-above-ten"}},
        {QUESTION_ADD, 7, 5, 0, 1, .traps = {"depth-off-by-one", "carry-lost", "carry-misplaced"}},
    },
    {
        {QUESTION_REDUCE, 7, 5, 1, 4, .traps = {"leftmost-action", "split-rounding"}},
        {QUESTION_ADD, 8, 5, 0, 4, .traps = {"depth-off-by-one", "carry-lost", "carry-misplaced"}},
        {QUESTION_MAGNITUDE, 5, 3, 0, .traps = {"weights-swapped"}},
        {QUESTION_REDEX, 9, 5, 2, .traps = {"leftmost-action"}},
        {QUESTION_REDUCE, 6, 4, 3, 5, .traps = {"splits-before-recheck"}},
        {QUESTION_ADD, 8, 5, 0, 4, .traps = {"split-above-ten"}},
    },
    {
        {QUESTION_REDUCE, 7, 5, 2, 8, .traps = {"leftmost-action", "split-rounding"}},
        {QUESTION_ADD, 10, 5, 0, 8, .traps = {"depth-off-by-one", "carry-lost", "carry-misplaced"}},
        {QUESTION_MAGNITUDE, 8, 4, 0, .traps = {"weights-swapped"}},
        {QUESTION_REDUCE, 7, 4, 4, 8, .traps = {"splits-before-recheck"}},
        {QUESTION_REDUCE, 8, 5, 2, 8, .traps = {"split-above-ten"}},
        {QUESTION_ADD, 10, 5, 0, 8, .traps = {"split-rounding", "carry-lost"}},
    },
};

Sheet sheet_generate(const SheetHeader *header)
{
    Sheet sheet = {*header, memory_zeroed((size_t)header->count, sizeof(Question)), 0};
    Random random = {random_mix((uint64_t)header->seed) + (uint64_t)header->level};
    for (int64_t i = 0; i < header->count; i++) {
        const Recipe *recipe = &format_1[header->level - 1][i % SHEET_USUAL_COUNT];
        sheet.questions[i] = recipe_draw(recipe, &random);
        sheet.points += sheet.questions[i].points;
    }
    return sheet;
}

void sheet_free(Sheet *sheet)
{
    for (int64_t i = 0; i < sheet->header.count; i++) {
        question_free(&sheet->questions[i]);
    }
    free(sheet->questions);
    *sheet = (Sheet){0};
}

void sheet_append_header(Buffer *buffer, const SheetHeader *header)
{
    buffer_printf(buffer,
                  "snailfish worksheet, format %d, seed %" PRId64 ", level %" PRId64
                  ", count %" PRId64,
                  SHEET_FORMAT, header->seed, header->level, header->count);
}

int64_t sheet_seed_for(int64_t seed, const char *name)
{
    /* Short enough for a spreadsheet to show whole, and long enough that no two people meet. */
    static const uint64_t seeds = UINT64_C(100000000000);
    uint64_t bits = random_mix((uint64_t)seed);
    for (; *name; name++) {
        bits = random_mix(bits + (unsigned char)*name);
    }
    return (int64_t)(bits % seeds);
}
