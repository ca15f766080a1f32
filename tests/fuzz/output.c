/* Reads a solver's output: the bytes are shared out among three runs and their two streams. */
#include "fuzz/fuzz.h"

#include "debug/trial/place.h"

enum { RUNS = 3, PIECES = RUNS * SOLVER_STREAM_COUNT };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    SolverOutput outputs[RUNS] = {0};
    SampleRun samples[RUNS];
    for (size_t i = 0; i < PIECES; i++) {
        size_t start = size * i / PIECES;
        buffer_append_bytes(&outputs[i % RUNS].streams[i / RUNS], (const char *)data + start,
                            size * (i + 1) / PIECES - start);
        samples[i % RUNS] = (SampleRun){&outputs[i % RUNS], {(int64_t)(i % RUNS), 7}};
    }
    AnswerPlace places[PART_COUNT];
    places_choose(&(Trial){0}, samples, RUNS, places);
    for (int part = 1; part <= PART_COUNT; part++) {
        Buffer text = {0};
        place_read(&places[part - 1], part, outputs, &(int64_t){0});
        place_describe(&text, &places[part - 1]);
        require_harmless(text.text, text.length);
        buffer_free(&text);
    }
    for (size_t i = 0; i < PIECES; i++) {
        buffer_free(&outputs[i % RUNS].streams[i / RUNS]);
    }
    return 0;
}
