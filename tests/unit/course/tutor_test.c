/* The tutor as a front end sees it. learn.t takes the whole course with an independent solver. */
#include "support/testing.h"

#include "course/tutor/tutor.h"
#include "text/number_text.h"

#include <string.h>

enum { EXPLODE = 4 };

/* It keeps the last tree. */
typedef struct {
    Illustrator illustrator;
    Buffer tree;
} Album;

static void keep_tree(Illustrator *illustrator, Writer *out, const Drawing *drawing)
{
    Album *album = (Album *)illustrator;
    buffer_append(&out->text, "(a figure)\n");
    buffer_truncate(&album->tree, 0);
    number_append_text(&album->tree, drawing->number);
}

/* The path of the first pair inside four pairs, read off the text. */
static void append_deep_path(Buffer *path, const char *text)
{
    for (; *text != '[' || path->length < 4; text++) {
        if (*text == '[') {
            buffer_append_char(path, 'L');
        } else if (*text == ',') {
            path->text[path->length - 1] = 'R';
        } else if (*text == ']') {
            buffer_truncate(path, path->length - 1);
        }
    }
}

TEST(a_path_in_the_figure_is_an_answer)
{
    Writer out = {.style = {.columns = 80}};
    Album album = {.illustrator = {keep_tree}};
    Tutor *tutor = tutor_new(&(TutorOptions){
        .out = &out, .illustrator = &album.illustrator, .topic = EXPLODE, .turns_pages = true});
    assert_true(tutor_prompt(tutor).is_pause);
    tutor_feed(tutor, "");
    assert_true(tutor_prompt(tutor).takes_path);
    Buffer path = {0};
    append_deep_path(&path, buffer_text(&album.tree));
    tutor_feed(tutor, buffer_text(&path));

    assert_int_equal(tutor_progress(tutor).right, 1);
    assert_false(tutor_prompt(tutor).takes_path);
    assert_string_equal(tutor_prompt(tutor).draft, buffer_text(&album.tree));
    assert_null(strstr(buffer_text(&out.text), "~~~"));
    tutor_free(tutor);
    buffer_free(&path);
    buffer_free(&album.tree);
    buffer_free(&out.text);
}

/* One of these is wrong for each kind of question, and the others cannot be read. */
static void answer_wrongly(Tutor *tutor)
{
    static const char *const lines[] = {
        "[[0,0],[0,0]]", "99", "L", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    size_t answered = tutor_progress(tutor).answered;
    for (size_t i = 0; i < COUNT_OF(lines) && tutor_progress(tutor).answered == answered; i++) {
        tutor_feed(tutor, lines[i]);
    }
    assert_int_equal(tutor_progress(tutor).answered, answered + 1);
}

static Buffer take_course_badly(uint64_t seed)
{
    Writer out = {.style = {.columns = 80}};
    Tutor *tutor =
        tutor_new(&(TutorOptions){.out = &out, .topic = 1, .seed = seed, .has_menu = true});
    while (!tutor_is_over(tutor)) {
        answer_wrongly(tutor);
    }
    TutorProgress progress = tutor_progress(tutor);
    assert_int_equal(progress.answered, 6 * (TOPIC_COUNT - 1));
    assert_int_equal(progress.to_revisit, topic_bit(TOPIC_COUNT) - 2);
    tutor_free(tutor);
    return out.text;
}

TEST(nobody_is_held_for_ever_and_the_same_lines_give_the_same_course)
{
    Buffer first = take_course_badly(5);
    Buffer second = take_course_badly(5);
    assert_string_equal(first.text, second.text);
    assert_contains(first.text, "0 of 60 right.\n\nTopics to revisit:\n  Depth\n  Magnitude\n");
    assert_null(strstr(first.text, "snailfish learn"));
    buffer_free(&first);
    buffer_free(&second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_in_the_figure_is_an_answer),
        cmocka_unit_test(nobody_is_held_for_ever_and_the_same_lines_give_the_same_course),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
