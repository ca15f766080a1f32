#include "view/drawing.h"

#include "core/system.h"
#include "view/narration.h"

/* The puzzle's line is drawn even under a lone regular number. */
enum { MOST_EMPTY_LEVELS = 4 };

Highlights drawing_highlights(const Drawing *drawing)
{
    Highlights highlights = highlights_of_step(drawing->step);
    for (size_t i = 0; drawing->places && i < drawing->places->count; i++) {
        ARRAY_PUSH(&highlights, drawing->places->items[i]);
    }
    return highlights;
}

Role *drawing_roles(const Drawing *drawing, const Layout *layout)
{
    Role *roles = memory_zeroed(layout->count, sizeof *roles);
    Highlights highlights = drawing_highlights(drawing);
    for (size_t i = 0; i < highlights.count; i++) {
        const LayoutNode *node = layout_node_at(layout, &highlights.items[i].path);
        roles[node - layout->nodes] = highlights.items[i].role;
    }
    free(highlights.items);
    for (size_t i = 1; i < layout->count; i++) {
        if (roles[i] == ROLE_NONE) {
            roles[i] = roles[layout->nodes[i].parent - layout->nodes];
        }
    }
    return roles;
}

bool drawing_has_line(const Drawing *drawing, const Layout *layout)
{
    return !drawing->rules->system && drawing->rules->depth - layout->height <= MOST_EMPTY_LEVELS;
}

int drawing_last_depth(const Drawing *drawing, const Layout *layout)
{
    int above_line = drawing_has_line(drawing, layout) ? (int)drawing->rules->depth - 1 : 0;
    return above_line > layout->height ? above_line : layout->height;
}

static void append_next(Buffer *buffer, const Drawing *drawing)
{
    if (drawing->step) {
        buffer_append(buffer, "Next, ");
        narrate_move(buffer, drawing->step);
        buffer_append_char(buffer, '.');
    } else if (drawing->rules->system) {
        buffer_append(buffer, "A normal form: nothing follows it.");
    } else if (redex_exists(drawing->number, drawing->rules)) {
        buffer_append(buffer, "Not reduced, but the strategy fires nothing.");
    } else {
        buffer_append(buffer, "Reduced: nothing can explode or split.");
    }
}

void drawing_append_outlook(Buffer *buffer, const Drawing *drawing)
{
    const char *gap = drawing->places ? "" : " ";
    if (!drawing->places) {
        append_next(buffer, drawing);
    }
    if (drawing->rules->system) {
        buffer_printf(buffer, "%s(By %s.)", gap, drawing->rules->system->name);
    } else if (!rules_are_puzzle(drawing->rules)) {
        buffer_printf(buffer, "%s(Rules: ", gap);
        rules_append_changes(buffer, drawing->rules);
        buffer_append(buffer, ".)");
    }
}
