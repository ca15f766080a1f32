#include "view/figure/panels.h"

#include "view/figure/capacity.h"
#include "view/figure/figure.h"

/* All in pixels. Rows are as long as suits a slide. */
enum { ROW_WIDTH = 1500, GAP = 12, HEADING_HEIGHT = 26, TEXT_HEIGHT = 16, PREFACE_WIDTH = 560 };

static const Font heading_font = {.size = 16, .colour = COLOUR_TEXT, .is_bold = true};
static const Font prose_font = {.size = 14, .colour = COLOUR_TEXT};

/* Every panel gets the room that the largest needs. */
typedef struct {
    Vector tree;
    Vector panel;
} PanelRoom;

bool panels_check_room(size_t count, size_t *leaves, const Number *next, Error *error)
{
    *leaves += number_leaf_count(next);
    if (count > MAX_PANELS) {
        error_set_limit(error, "the strip has", MAX_PANELS, "frame");
    } else if (*leaves > MAX_PANEL_LEAVES) {
        error_set_limit(error, "the strip's frames have", MAX_PANEL_LEAVES, "regular number");
    } else {
        return layout_check_size(next, error);
    }
    return false;
}

static PanelRoom measure(const Panels *panels)
{
    PanelRoom room = {0};
    for (size_t i = 0; i < panels->panels.count; i++) {
        const Panel *panel = &panels->panels.items[i];
        if (panel->drawing.number) {
            double heading = (double)panel->heading.length * heading_font.size * MONOSPACE_ADVANCE;
            double word = figure_prose_size(panel->drawing.note, note_font, 0).x;
            vector_stretch(&room.tree, figure_size(&panel->drawing));
            vector_stretch(&room.tree, figure_text_size(panel->drawing.number));
            vector_stretch(&room.tree, (Vector){(word > heading ? word : heading) + 2 * GAP, 0});
        }
    }
    double width = room.tree.x - 2 * GAP;
    for (size_t i = 0; i < panels->panels.count; i++) {
        const Panel *panel = &panels->panels.items[i];
        double words = figure_prose_size(panel->drawing.note, note_font, width).y +
                       figure_prose_size(buffer_text(&panel->prose), prose_font, width).y;
        double height = HEADING_HEIGHT + room.tree.y + TEXT_HEIGHT + 6 + words + GAP;
        vector_stretch(&room.panel, (Vector){room.tree.x, height});
    }
    return room;
}

static void paint_panel(Painter *painter, const Panel *panel, const PanelRoom *room, Vector at)
{
    Vector size = room->panel;
    LineStyle border = {.colour =
                            panel->stands_out ? role_colours[ROLE_EXPLODES].line : COLOUR_BORDER,
                        .width = panel->stands_out ? 4 : 1};
    painter->box(painter, (Vector){at.x + size.x / 2, at.y + size.y / 2}, size, 8, COLOUR_PAPER,
                 border);
    painter->text(painter, (Vector){at.x + GAP, at.y + HEADING_HEIGHT - 6},
                  buffer_text(&panel->heading), heading_font);
    at.y += HEADING_HEIGHT;
    figure_paint(painter, &panel->drawing, at, size.x);
    at.y += room->tree.y + 6;
    figure_paint_text(painter, &panel->drawing, (Vector){at.x + size.x / 2, at.y});
    at = (Vector){at.x + GAP, at.y + TEXT_HEIGHT};
    at.y += figure_paint_prose(painter, panel->drawing.note, note_font, at, size.x - 2 * GAP);
    figure_paint_prose(painter, buffer_text(&panel->prose), prose_font, at, size.x - 2 * GAP);
}

static size_t divide_upwards(size_t count, size_t parts)
{
    return parts > 1 ? (count + parts - 1) / parts : count;
}

/* As many as fit a row, but fewer if the rows then come out more even, and more if there would be
 * too many rows to open. */
static size_t choose_per_row(size_t count, Vector pitch, double height_left)
{
    size_t fitting = (size_t)(ROW_WIDTH / pitch.x);
    size_t rows = divide_upwards(count, fitting);
    size_t most_rows = height_left > pitch.y ? (size_t)(height_left / pitch.y) : 1;
    size_t per_row = divide_upwards(count, rows < most_rows ? rows : most_rows);
    return per_row > 0 ? per_row : 1;
}

bool panels_append_svg(Buffer *buffer, const Panels *panels, const char *advice, Error *error)
{
    const char *preface = buffer_text(&panels->preface);
    size_t count = panels->panels.count;
    PanelRoom room = measure(panels);
    Vector pitch = {room.panel.x + GAP, room.panel.y + GAP};
    Vector above = figure_prose_size(preface, prose_font, PREFACE_WIDTH);
    double top = GAP + (above.y > 0 ? above.y + GAP : 0);
    size_t per_row =
        panels->per_row > 0 ? panels->per_row : choose_per_row(count, pitch, MAX_SVG_PIXELS - top);
    Vector size = {GAP + (double)per_row * pitch.x,
                   top + (double)divide_upwards(count, per_row) * pitch.y};
    vector_stretch(&size, (Vector){above.x + 2 * GAP, 0});
    if (!capacity_check_svg(size, advice, error)) {
        return false;
    }
    SvgPainter svg = svg_begin(buffer, size, panels->title);
    figure_paint_prose(&svg.painter, preface, prose_font, (Vector){GAP, GAP}, PREFACE_WIDTH);
    for (size_t i = 0; i < count; i++) {
        size_t row = i / per_row;
        Vector at = {GAP + (double)(i % per_row) * pitch.x, top + (double)row * pitch.y};
        if (panels->panels.items[i].drawing.number) {
            paint_panel(&svg.painter, &panels->panels.items[i], &room, at);
        }
    }
    svg_end(&svg);
    return true;
}

void panels_free(Panels *panels)
{
    for (size_t i = 0; i < panels->panels.count; i++) {
        buffer_free(&panels->panels.items[i].heading);
        buffer_free(&panels->panels.items[i].prose);
    }
    free(panels->panels.items);
    buffer_free(&panels->preface);
}
