/* Learn: the tutor, with its trees as figures. */
#include "web/calls.h"

#include <assert.h>

static Tutor *tutor;
static Writer out;

static void illustrate(Illustrator *illustrator, Writer *writer, const Drawing *drawing)
{
    (void)illustrator;
    page_writer_send(writer);
    Buffer svg = {0};
    draw_svg(&svg, drawing);
    bridge_send("figure", "", &svg);
    buffer_free(&svg);
}

static void send_standing(void)
{
    TutorPrompt prompt = tutor_prompt(tutor);
    TutorProgress progress = tutor_progress(tutor);
    Buffer json = {0};
    buffer_append(&json, "{\"prompt\":");
    json_append_string(&json, prompt.text);
    buffer_append(&json, ",\"draft\":");
    json_append_string(&json, prompt.draft);
    buffer_printf(&json, ",\"isPause\":%s,\"takesPath\":%s,\"isOver\":%s,",
                  json_boolean(prompt.is_pause), json_boolean(prompt.takes_path),
                  json_boolean(tutor_is_over(tutor)));
    buffer_printf(&json, "\"topic\":%zu,\"right\":%zu,\"answered\":%zu,\"toRevisit\":[",
                  progress.topic, progress.right, progress.answered);
    for (size_t i = 0; i < TOPIC_COUNT; i++) {
        if (progress.to_revisit & topic_bit(i)) {
            json_begin_item(&json);
            buffer_printf(&json, "%zu", i);
        }
    }
    buffer_append(&json, "]}");
    bridge_send_result(&json);
}

void web_topics(void)
{
    Buffer json = {0};
    buffer_append_char(&json, '[');
    for (size_t i = 0; i < TOPIC_COUNT; i++) {
        json_begin_item(&json);
        buffer_append(&json, "{\"name\":");
        json_append_string(&json, topics[i].name);
        buffer_append(&json, ",\"title\":");
        json_append_string(&json, topics[i].title);
        buffer_append_char(&json, '}');
    }
    buffer_append_char(&json, ']');
    bridge_send_result(&json);
}

void web_answer(void)
{
    Buffer line = {0};
    while (bridge_has_argument() && !tutor_is_over(tutor)) {
        buffer_truncate(&line, 0);
        buffer_append(&line, bridge_take_string());
        bridge_send("said", "", &line);
        tutor_feed(tutor, buffer_text(&line));
        page_writer_send(&out);
    }
    buffer_free(&line);
    send_standing();
}

void web_learn(void)
{
    static Illustrator illustrator = {illustrate};
    assert(!tutor);
    Style style = bridge_take_style();
    style.reflows = true;
    out = page_writer(style);
    size_t topic = (size_t)bridge_take_integer();
    tutor = tutor_new(&(TutorOptions){
        .out = &out,
        .illustrator = &illustrator,
        .topic = topic < TOPIC_PRACTICE ? topic : TOPIC_PRACTICE,
        .seed = (uint64_t)bridge_take_integer(),
        .turns_pages = true,
        .has_menu = true,
    });
    page_writer_send(&out);
    web_answer();
}
