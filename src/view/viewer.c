#include "view/viewer.h"

#include "base/display.h"
#include "view/narration.h"

void canvas_write_rules(const Canvas *canvas)
{
    if (!rules_are_puzzle(&canvas->rules)) {
        Paragraph paragraph = writer_begin_paragraph(canvas->out);
        narrate_rules(&canvas->out->text, &canvas->rules);
        writer_end_paragraph(canvas->out, paragraph);
        buffer_append_char(&canvas->out->text, '\n');
    }
}

bool annotator_note(Annotator *annotator, const Number *state, Buffer *note, Error *error)
{
    Buffer text = {0};
    bool is_noted = !annotator || annotator->annotate(annotator, state, &text, error);
    buffer_truncate(note, 0);
    display_append(note, buffer_text(&text), text.length);
    buffer_free(&text);
    return is_noted;
}

static bool pass_with_note(EventRelay *relay, const Event *event, Error *error)
{
    if (!annotator_note(relay->annotator, event->after, &relay->note, error)) {
        return false;
    }
    Event noted = *event;
    noted.note = buffer_text(&relay->note);
    return relay->watcher->observe(relay->watcher, &noted, error);
}

static bool pass_on(Observer *observer, const Event *event, Error *error)
{
    EventRelay *relay = (EventRelay *)observer;
    if (event->action == ACTION_START && event->after == relay->last &&
        !is_normal_ending(relay->last, relay->rules)) {
        return true;
    }
    if (!(relay->annotator ? pass_with_note(relay, event, error)
                           : relay->watcher->observe(relay->watcher, event, error))) {
        return false;
    }
    number_release(relay->last);
    relay->last = number_retain(event->after);
    return true;
}

EventRelay relay_start(Observer *watcher, Annotator *annotator, const Rules *rules)
{
    return (EventRelay){{pass_on}, watcher, annotator, .rules = rules};
}

void relay_free(EventRelay *relay)
{
    number_release(relay->last);
    buffer_free(&relay->note);
}
