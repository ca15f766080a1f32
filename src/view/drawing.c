#include "view/drawing.h"

#include "view/narration.h"

/* The puzzle's line is drawn even under a lone regular number. */
enum { MOST_EMPTY_LEVELS = 4 };

bool drawing_foresee(const Number *number, const Rules *rules, Event *step)
{
    Redex redex = {0};
    if (!redex_choose(number, rules, &redex, &(Error){0})) {
        return false;
    }
    /* A step that would pass a limit can still be pointed at. */
    Error ignored = {0};
    number_release(step_fire(number, rules, &redex, step, &ignored));
    step->after = NULL;
    error_clear(&ignored);
    return true;
}

Marks drawing_marks(const Drawing *drawing, const Layout *layout)
{
    const Event *step = drawing->step;
    Marks marks = {.redex = step ? layout_node_at(layout, &step->path) : NULL};
    for (Side side = SIDE_LEFT; step && side <= SIDE_RIGHT; side++) {
        if (step->carry[side].is_delivered) {
            marks.receiver[side] = layout_node_at(layout, &step->carry[side].target);
        }
    }
    return marks;
}

Role marks_role(const Marks *marks, const LayoutNode *node)
{
    if (marks->redex && (node == marks->redex || node->parent == marks->redex)) {
        return number_is_pair(marks->redex->number) ? ROLE_EXPLODES : ROLE_SPLITS;
    }
    bool receives = node == marks->receiver[SIDE_LEFT] || node == marks->receiver[SIDE_RIGHT];
    return receives ? ROLE_RECEIVES : ROLE_NONE;
}

bool drawing_has_line(const Drawing *drawing, const Layout *layout)
{
    return drawing->rules->depth - layout->height <= MOST_EMPTY_LEVELS;
}

int drawing_last_depth(const Drawing *drawing, const Layout *layout)
{
    int above_line = drawing_has_line(drawing, layout) ? (int)drawing->rules->depth - 1 : 0;
    return above_line > layout->height ? above_line : layout->height;
}

void drawing_append_outlook(Buffer *buffer, const Drawing *drawing)
{
    if (drawing->step) {
        buffer_append(buffer, "Next, ");
        narrate_redex(buffer, drawing->number,
                      &(Redex){drawing->step->action, drawing->step->path});
        buffer_append_char(buffer, '.');
    } else if (!redex_exists(drawing->number, drawing->rules)) {
        buffer_append(buffer, "Reduced: nothing can explode or split.");
    }
    if (!rules_are_puzzle(drawing->rules)) {
        buffer_append(buffer, " (Rules: ");
        rules_append_changes(buffer, drawing->rules);
        buffer_append(buffer, ".)");
    }
}
