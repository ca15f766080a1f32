/* The tutor climbs each topic's ladder of questions. One miss brings another question from the same
 * rung. After two in a row it teaches the point again and steps down, to climb back from there.
 * A student who is still stuck after three such rounds is let go, and told to come back. */
#include "course/tutor/tutor.h"

#include "course/questions/solution.h"
#include "course/tutor/exercise.h"
#include "course/tutor/lesson.h"
#include "text/scanner.h"
#include "view/terminal/ink.h"

#include <string.h>

enum { MISSES_BEFORE_HELP = 2, MOST_MISSES = 6 };

/* The first two topics only teach the words for the others. */
enum { FIRST_PRACTISED = 2 };

typedef enum { REQUEST_ANSWER, REQUEST_HINT, REQUEST_SKIP, REQUEST_QUIT } Request;

/* Something that the tutor does next. */
typedef void Move(Tutor *tutor);

struct Tutor {
    TutorOptions options;
    Random random;
    TutorProgress progress;
    bool is_over;

    int rung;
    int goal;   /* the rung to pass before moving on */
    int misses; /* in this topic */
    int misses_in_a_row;
    bool has_taught_again;

    Exercise exercise;
    Move *after_pause; /* NULL unless it waits for Enter */
    Move *on_skip;     /* what "skip" does in that pause */
};

static void next_topic(Tutor *tutor);

static const Topic *current_topic(const Tutor *tutor)
{
    return &topics[tutor->progress.topic];
}

static bool is_practice(const Tutor *tutor)
{
    return tutor->options.topic == TOPIC_PRACTICE;
}

static void add_to_revisit(Tutor *tutor)
{
    tutor->progress.to_revisit |= topic_bit(tutor->progress.topic);
}

/* Leaves time to read what is on the screen. */
static void pause_before(Tutor *tutor, Move *next, Move *on_skip)
{
    if (tutor->options.turns_pages) {
        tutor->after_pause = next;
        tutor->on_skip = on_skip;
    } else {
        next(tutor);
    }
}

static void list_topics_to_revisit(const Tutor *tutor)
{
    Writer *out = tutor->options.out;
    buffer_append(&out->text, tutor->progress.to_revisit ? "\nTopics to revisit:\n" : "");
    for (size_t i = 0; i < TOPIC_COUNT; i++) {
        if (tutor->progress.to_revisit & topic_bit(i)) {
            if (!tutor->options.has_menu) {
                buffer_printf(&out->text, "  snailfish learn %-11s", topics[i].name);
            }
            buffer_printf(&out->text, "  %s\n", topics[i].title);
        }
    }
}

static void finish(Tutor *tutor)
{
    Writer *out = tutor->options.out;
    const TutorProgress *progress = &tutor->progress;
    if (tutor->options.has_menu) {
        buffer_append(&out->text,
                      progress->topic == TOPIC_COUNT ? "That was the whole course.\n" : "");
    } else if (progress->topic == TOPIC_COUNT) {
        writer_say(out, "That was the whole course. For more questions: snailfish learn practice");
        writer_say(
            out, "To explore on your own, run snailfish and type: step [[[[4,3],4],4],7] + [9,9]");
    } else if (!is_practice(tutor)) {
        writer_say(out, "To go on from here: snailfish learn %s", current_topic(tutor)->name);
    }
    if (progress->answered > 0) {
        writer_say(out, "You got %zu of %zu right.", progress->right, progress->answered);
    }
    list_topics_to_revisit(tutor);
    tutor->is_over = true;
}

static void ask(Tutor *tutor)
{
    exercise_free(&tutor->exercise);
    Question question = recipe_draw(&current_topic(tutor)->ladder[tutor->rung], &tutor->random);
    tutor->exercise = exercise_begin(&tutor->options, question);
}

static void skip_topic(Tutor *tutor)
{
    add_to_revisit(tutor);
    next_topic(tutor);
}

static void start_ladder(Tutor *tutor, int rung, int goal)
{
    tutor->rung = rung;
    tutor->goal = goal;
    tutor->misses = 0;
    tutor->misses_in_a_row = 0;
    tutor->has_taught_again = false;
}

static void teach(Tutor *tutor)
{
    Writer *out = tutor->options.out;
    const Topic *topic = current_topic(tutor);
    ink_switch(&out->text, INK_STRONG, &out->style);
    buffer_printf(&out->text, "Part %zu of %d: %s", tutor->progress.topic + 1, TOPIC_COUNT,
                  topic->title);
    ink_switch(&out->text, INK_PLAIN, &out->style);
    buffer_append(&out->text, "\n\n");
    lesson_write(&tutor->options, topic, LESSON_FIRST);
    start_ladder(tutor, 1, topic->top_rung);
    pause_before(tutor, ask, skip_topic);
}

static void practise(Tutor *tutor)
{
    tutor->progress.topic =
        FIRST_PRACTISED + (size_t)random_below(&tutor->random, TOPIC_COUNT - FIRST_PRACTISED);
    int rung = 1 + (int)random_below(&tutor->random, (uint64_t)current_topic(tutor)->top_rung);
    start_ladder(tutor, rung, rung);
    ask(tutor);
}

static void next_topic(Tutor *tutor)
{
    if (is_practice(tutor)) {
        practise(tutor);
    } else if (++tutor->progress.topic < TOPIC_COUNT) {
        teach(tutor);
    } else {
        finish(tutor);
    }
}

static void climb(Tutor *tutor)
{
    tutor->misses_in_a_row = 0;
    if (tutor->rung == tutor->goal) {
        next_topic(tutor);
        return;
    }
    tutor->rung++;
    if (tutor->has_taught_again) {
        writer_say(tutor->options.out, "Now one that is a little harder.");
    }
    ask(tutor);
}

static void ask_another(Tutor *tutor)
{
    writer_say(tutor->options.out, "Here is another like it.");
    ask(tutor);
}

static void ask_easier(Tutor *tutor)
{
    writer_say(tutor->options.out, tutor->rung > 0 ? "Here is an easier one." : "Now you try one.");
    tutor->rung -= tutor->rung > 0;
    ask(tutor);
}

static void teach_again(Tutor *tutor)
{
    Writer *out = tutor->options.out;
    if (tutor->has_taught_again) {
        writer_say(out, "Here is one that is worked out for you.");
        ask(tutor);
        solution_write(out, &tutor->exercise.question);
        buffer_append_char(&out->text, '\n');
    } else {
        writer_say(out, "Let us look at it another way.\n");
        lesson_write(&tutor->options, current_topic(tutor), LESSON_AGAIN);
    }
    tutor->has_taught_again = true;
    tutor->misses_in_a_row = 0;
    pause_before(tutor, ask_easier, skip_topic);
}

static void let_go(Tutor *tutor)
{
    writer_say(tutor->options.out, "Let us leave this for now. It often comes easier later.\n");
    next_topic(tutor);
}

static void take_answer(Tutor *tutor, const char *line)
{
    ExerciseResult result = exercise_answer(&tutor->exercise, line);
    tutor->progress.answered += result != EXERCISE_GOES_ON;
    if (result == EXERCISE_RIGHT) {
        tutor->progress.right++;
        climb(tutor);
    } else if (result == EXERCISE_WRONG) {
        add_to_revisit(tutor);
        bool needs_help = ++tutor->misses_in_a_row == MISSES_BEFORE_HELP;
        if (++tutor->misses == MOST_MISSES) {
            pause_before(tutor, let_go, let_go);
        } else {
            pause_before(tutor, needs_help ? teach_again : ask_another, climb);
        }
    }
}

static void skip_question(Tutor *tutor)
{
    Writer *out = tutor->options.out;
    writer_say(out, "Skipped. This is how it goes.");
    solution_write(out, &tutor->exercise.question);
    buffer_append_char(&out->text, '\n');
    add_to_revisit(tutor);
    pause_before(tutor, climb, climb);
}

static void end_pause(Tutor *tutor, Request request)
{
    Writer *out = tutor->options.out;
    if (request == REQUEST_HINT) {
        writer_say(out, "Nothing is asked yet. Enter goes on, skip leaves out what comes next, and "
                        "quit leaves the course.");
        return;
    }
    Move *move = request == REQUEST_SKIP ? tutor->on_skip : tutor->after_pause;
    tutor->after_pause = NULL;
    buffer_append_char(&out->text, '\n');
    move(tutor);
}

static Request request_of(const char *line)
{
    static const char *const words[] = {
        [REQUEST_HINT] = "hint help ?", [REQUEST_SKIP] = "skip", [REQUEST_QUIT] = "quit exit q"};
    Source source = source_from_string("", line);
    Scan scan = scan_text(&source);
    bool is_one_word = scan.count == 1 || (scan.count == 2 && scanned_is(&scan.items[1], ". !"));
    Request found = REQUEST_ANSWER;
    for (Request request = REQUEST_HINT; is_one_word && request <= REQUEST_QUIT; request++) {
        found = scanned_is(scan.items, words[request]) ? request : found;
    }
    scan_free(&scan);
    return found;
}

void tutor_feed(Tutor *tutor, const char *line)
{
    if (tutor->is_over) {
        return;
    }
    Request request = request_of(line);
    if (request == REQUEST_QUIT) {
        buffer_append_char(&tutor->options.out->text, '\n');
        finish(tutor);
    } else if (tutor->after_pause) {
        end_pause(tutor, request);
    } else if (request == REQUEST_HINT) {
        exercise_hint(&tutor->exercise);
    } else if (request == REQUEST_SKIP) {
        skip_question(tutor);
    } else {
        take_answer(tutor, line + strspn(line, " \t"));
    }
}

Tutor *tutor_new(const TutorOptions *options)
{
    Tutor *tutor = memory_allocate(sizeof *tutor);
    *tutor =
        (Tutor){.options = *options, .random = {options->seed}, .progress.topic = options->topic};
    writer_say(options->out, "%s Type hint, skip or quit at any time.%s\n",
               is_practice(tutor) ? "Mixed questions, for as long as you like."
                                  : "Snailfish numbers, in about 30 minutes.",
               options->has_history ? " The Up key brings the number back, for you to edit." : "");
    if (is_practice(tutor)) {
        practise(tutor);
    } else {
        teach(tutor);
    }
    return tutor;
}

void tutor_free(Tutor *tutor)
{
    exercise_free(&tutor->exercise);
    free(tutor);
}

bool tutor_is_over(const Tutor *tutor)
{
    return tutor->is_over;
}

TutorPrompt tutor_prompt(const Tutor *tutor)
{
    if (tutor->after_pause || tutor->is_over) {
        return (TutorPrompt){.text = "Press Enter to go on. ", .draft = "", .is_pause = true};
    }
    return (TutorPrompt){
        .text = "> ",
        .draft = buffer_text(&tutor->exercise.draft),
        .takes_path = tutor->exercise.question.kind == QUESTION_REDEX,
    };
}

TutorProgress tutor_progress(const Tutor *tutor)
{
    return tutor->progress;
}
