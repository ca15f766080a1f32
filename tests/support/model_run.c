#include "support/model_tree.h"

#include <string.h>

enum { MOST_STEPS = 20000, MOST_ITEMS = 200, MOST_DEPTH = 200, LARGEST = 1000000 };

/* The parameters of f. */
enum { I0 = SORT_INTEGER * NAMES_PER_SORT, L0 = SORT_LIST * NAMES_PER_SORT };

typedef struct Thing Thing;

/* NULL for a name that means the global. */
typedef struct {
    const Thing *of[NAME_COUNT];
} Names;

/* A text is a list of its bytes, and a map a list of keys, each followed by its value. */
struct Thing {
    Sort sort;
    int64_t integer;
    int count;
    const Thing **items;
    const Tree *lambda;
    const Names *captured;
};

typedef struct {
    Arena *arena;
    const Tree *body;
    Buffer *output;
    Names globals;
    const Thing *returned;
    int steps;
    int depth;
    bool has_given_up;
} Model;

typedef enum { FLOW_ON, FLOW_BREAK, FLOW_CONTINUE, FLOW_RETURN } Flow;

static const Thing *evaluate(Model *model, const Tree *tree, const Names *locals);
static Flow execute(Model *model, const Tree *tree, Names *locals, Names *bound);

static Thing *new_thing(Model *model, Sort sort, int room)
{
    Thing *thing = arena_allocate(model->arena, sizeof *thing);
    thing->sort = sort;
    thing->items = arena_allocate(model->arena, ((size_t)room + 1) * sizeof(Thing *));
    model->has_given_up |= room > MOST_ITEMS;
    return thing;
}

static const Thing *integer(Model *model, int64_t value)
{
    Thing *thing = new_thing(model, SORT_INTEGER, 0);
    model->has_given_up |= value > LARGEST || value < -LARGEST;
    thing->integer = value % (LARGEST + 1);
    return thing;
}

static Thing *part_of(Model *model, const Thing *whole, int from, int to, int room)
{
    Thing *part = new_thing(model, whole->sort, whole->count + room);
    for (int i = from; i < to; i++) {
        part->items[part->count++] = whole->items[i];
    }
    return part;
}

static const Thing *join(Model *model, const Thing *a, const Thing *b)
{
    Thing *joined = part_of(model, a, 0, a->count, b->count);
    for (int i = 0; i < b->count; i++) {
        joined->items[joined->count++] = b->items[i];
    }
    return joined;
}

static int bound_in(const Thing *whole, int64_t bound)
{
    bound += bound < 0 ? whole->count : 0;
    return bound < 0 ? 0 : (int)(bound < whole->count ? bound : whole->count);
}

static int64_t order(const Thing *a, const Thing *b)
{
    for (int i = 0; i < a->count && i < b->count; i++) {
        if (order(a->items[i], b->items[i]) != 0) {
            return order(a->items[i], b->items[i]);
        }
    }
    return a->sort == SORT_INTEGER ? a->integer - b->integer : a->count - b->count;
}

static int place_of_key(const Thing *map, const Thing *key)
{
    int place = 0;
    while (place < map->count && map->items[place]->integer != key->integer) {
        place += 2;
    }
    return place;
}

static const Thing *put_key(Model *model, const Thing *map, const Thing *key, const Thing *value)
{
    Thing *changed = part_of(model, map, 0, map->count, 2);
    int place = place_of_key(map, key);
    changed->items[place] = key;
    changed->items[place + 1] = value;
    changed->count += place == map->count ? 2 : 0;
    return changed;
}

static const Thing *sorted(Model *model, const Thing *list)
{
    Thing *copy = part_of(model, list, 0, 0, 0);
    for (; copy->count < list->count; copy->count++) {
        int place = copy->count;
        for (; place > 0 && order(copy->items[place - 1], list->items[copy->count]) > 0; place--) {
            copy->items[place] = copy->items[place - 1];
        }
        copy->items[place] = list->items[copy->count];
    }
    return copy;
}

static void append_thing(Buffer *text, const Thing *thing)
{
    bool is_map = thing->sort == SORT_MAP;
    if (thing->sort == SORT_INTEGER) {
        buffer_printf(text, "%d", (int)thing->integer);
    } else if (thing->sort == SORT_TEXT) {
        for (int i = 0; i < thing->count; i++) {
            buffer_append_char(text, (char)thing->items[i]->integer);
        }
    } else {
        buffer_append(text, is_map && thing->count == 0 ? "{:" : "{");
        for (int i = 0; i < thing->count; i++) {
            buffer_append(text, i == 0 ? "" : is_map && i % 2 == 1 ? ": " : ", ");
            append_thing(text, thing->items[i]);
        }
        buffer_append_char(text, '}');
    }
}

/* The forms that make a list or a text of something. */
static const Thing *build(Model *model, const Tree *tree, const Thing *const *parts)
{
    Buffer digits = {0};
    Thing *built = new_thing(model, tree->sort, MOST_ITEMS);
    if (tree->form == FORM_STR) {
        append_thing(&digits, parts[0]);
    }
    for (size_t i = 0; i < digits.length; i++) {
        built->items[built->count++] = integer(model, digits.text[i]);
    }
    for (int i = 0; tree->form == FORM_RANGE && i < tree->digit; i++) {
        built->items[built->count++] = integer(model, i);
    }
    for (int i = 0; tree->form == FORM_KEYS && i < parts[0]->count; i += 2) {
        built->items[built->count++] = parts[0]->items[i];
    }
    for (int i = 0; (tree->form == FORM_WRAP || tree->form == FORM_TWO) && tree->parts[i]; i++) {
        built->items[built->count++] = parts[i];
    }
    buffer_free(&digits);
    return built;
}

static const Thing *calculate(Model *model, Form form, const Thing *a, const Thing *b)
{
    switch (form) {
    case FORM_ADD:
        return integer(model, a->integer + b->integer);
    case FORM_SUBTRACT:
        return integer(model, a->integer - b->integer);
    case FORM_MULTIPLY:
        return integer(model, (a->integer * b->integer % 97 + 97) % 97);
    case FORM_HALVE:
        return integer(model, (a->integer - (a->integer % 2 != 0)) / 2);
    case FORM_LEN:
        return integer(model, a->sort == SORT_MAP ? a->count / 2 : a->count);
    case FORM_LESS:
        return integer(model, order(a, b) < 0);
    case FORM_EQUAL:
        return integer(model, order(a, b) == 0);
    default:
        return integer(model, !a->integer);
    }
}

static const Thing *call(Model *model, const Thing *first, const Thing *second)
{
    Names locals = {0};
    locals.of[I0] = first;
    locals.of[L0] = second;
    bool has_returned = execute(model, model->body, &locals, &locals) == FLOW_RETURN;
    return has_returned ? model->returned : locals.of[L0];
}

static const Thing *evaluate_with(Model *model, const Tree *tree, Names locals, int name,
                                  const Thing *value)
{
    locals.of[name] = value;
    return evaluate(model, tree, &locals);
}

/* The forms whose parts are all evaluated first, from left to right. */
static const Thing *apply(Model *model, const Tree *tree, const Thing *const *parts)
{
    const Thing *a = parts[0];
    const Thing *b = parts[1];
    switch (tree->form) {
    case FORM_JOIN:
        return join(model, a, b);
    case FORM_FROM:
        return part_of(model, a, bound_in(a, b->integer), a->count, 0);
    case FORM_UP_TO:
        return part_of(model, a, 0, bound_in(a, b->integer), 0);
    case FORM_LAST:
        return a->count > 0 ? a->items[a->count - 1] : new_thing(model, tree->sort, 0);
    case FORM_SORT:
        return sorted(model, a);
    case FORM_PUT_KEY:
        return put_key(model, a, b, parts[2]);
    case FORM_GET:
        return place_of_key(a, b) < a->count ? a->items[place_of_key(a, b) + 1]
                                             : new_thing(model, SORT_LIST, 0);
    case FORM_APPLY:
        return a->lambda
                   ? evaluate_with(model, a->lambda->parts[0], *a->captured, a->lambda->names[0], b)
                   : new_thing(model, SORT_LIST, 0);
    case FORM_CALL:
        return call(model, a, b);
    default:
        return tree->sort == SORT_INTEGER ? calculate(model, tree->form, a, b)
                                          : build(model, tree, parts);
    }
}

static const Thing *comprehend(Model *model, const Tree *tree, Names locals)
{
    const Thing *list = evaluate(model, tree->parts[1], &locals);
    Thing *result = part_of(model, list, 0, 0, 0);
    for (int i = 0; i < list->count; i++) {
        locals.of[tree->names[0]] = list->items[i];
        if (evaluate(model, tree->parts[2], &locals)->integer) {
            result->items[result->count++] = evaluate(model, tree->parts[0], &locals);
        }
    }
    return result;
}

static const Thing *match(Model *model, const Tree *tree, Names locals)
{
    const Thing *list = evaluate(model, tree->parts[0], &locals);
    if (list->count == 0) {
        return evaluate(model, tree->parts[2], &locals);
    }
    locals.of[tree->names[0]] = list->items[0];
    locals.of[tree->names[1]] = part_of(model, list, 1, list->count, 0);
    return evaluate(model, tree->parts[1], &locals);
}

static const Thing *close_over(Model *model, const Tree *tree, const Names *locals)
{
    Thing *closure = new_thing(model, SORT_FUNCTION, 0);
    closure->lambda = tree;
    closure->captured =
        memcpy(arena_allocate(model->arena, sizeof *locals), locals, sizeof *locals);
    return closure;
}

static const Thing *look_up(const Model *model, const Names *locals, int name)
{
    return locals->of[name] ? locals->of[name] : model->globals.of[name];
}

static const Thing *evaluate_form(Model *model, const Tree *tree, const Names *locals)
{
    const Tree *const *parts = tree->parts;
    switch (tree->form) {
    case FORM_NAME:
        return look_up(model, locals, tree->names[0]);
    case FORM_DIGIT:
        return integer(model, tree->digit);
    case FORM_AND:
        return evaluate(model, parts[0], locals)->integer ? evaluate(model, parts[1], locals)
                                                          : integer(model, 0);
    case FORM_OR:
        return evaluate(model, parts[0], locals)->integer ? integer(model, 1)
                                                          : evaluate(model, parts[1], locals);
    case FORM_CHOICE:
        return evaluate(model, parts[evaluate(model, parts[0], locals)->integer ? 1 : 2], locals);
    case FORM_LET_IN:
        return evaluate_with(model, parts[1], *locals, tree->names[0],
                             evaluate(model, parts[0], locals));
    case FORM_MATCH:
        return match(model, tree, *locals);
    case FORM_COMPREHENSION:
        return comprehend(model, tree, *locals);
    case FORM_LAMBDA:
        return close_over(model, tree, locals);
    default:
        break;
    }
    const Thing *values[COUNT_OF(tree->parts)];
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        values[i] = parts[i] ? evaluate(model, parts[i], locals) : integer(model, 0);
    }
    return model->has_given_up ? new_thing(model, tree->sort, 0) : apply(model, tree, values);
}

static const Thing *evaluate(Model *model, const Tree *tree, const Names *locals)
{
    model->has_given_up |= ++model->steps > MOST_STEPS || model->depth > MOST_DEPTH;
    if (model->has_given_up) {
        return new_thing(model, tree->sort, 0);
    }
    model->depth++;
    const Thing *result = evaluate_form(model, tree, locals);
    model->depth--;
    return result;
}

static Flow execute_both(Model *model, const Tree *const *parts, Names *locals, Names *bound)
{
    Flow flow = execute(model, parts[0], locals, bound);
    return flow == FLOW_ON ? execute(model, parts[1], locals, bound) : flow;
}

static Flow execute_loop(Model *model, const Tree *tree, Names *locals, Names *bound)
{
    int name = tree->names[0];
    const Thing *list = tree->form == FORM_FOR ? evaluate(model, tree->parts[0], locals) : NULL;
    Flow flow = FLOW_ON;
    for (int round = 0; flow != FLOW_BREAK && flow != FLOW_RETURN && !model->has_given_up;
         round++) {
        int64_t counter = look_up(model, locals, name)->integer;
        if (list ? round == list->count : counter >= tree->digit) {
            break;
        }
        bound->of[name] = list ? list->items[round] : integer(model, counter + 1);
        flow = execute_both(model, tree->parts + (list != NULL), locals, bound);
        model->has_given_up |= ++model->steps > MOST_STEPS;
    }
    return flow == FLOW_RETURN ? flow : FLOW_ON;
}

static void execute_binding(Model *model, const Tree *tree, Names *locals, Names *bound)
{
    const Thing **place = &bound->of[tree->names[0]];
    const Thing *old = look_up(model, locals, tree->names[0]);
    if (tree->form == FORM_PUT_ITEM && old->count == 0) {
        return;
    }
    const Thing *first = evaluate(model, tree->parts[0], locals);
    const Thing *second = tree->parts[1] ? evaluate(model, tree->parts[1], locals) : first;
    if (tree->form == FORM_UPDATE) {
        *place = join(model, old, first);
    } else if (tree->form == FORM_PUT_KEY) {
        *place = put_key(model, old, first, second);
    } else if (tree->form == FORM_PUT_ITEM) {
        Thing *changed = part_of(model, old, 0, old->count, 0);
        changed->items[old->count - 1] = first;
        *place = changed;
    } else {
        *place = first;
    }
    if (tree->form == FORM_LET_TWO) {
        bound->of[tree->names[1]] = second;
    }
}

/* `bound` is where `let` binds: the locals in a function, and otherwise the globals. */
static Flow execute(Model *model, const Tree *tree, Names *locals, Names *bound)
{
    switch (tree->form) {
    case FORM_BOTH:
        return execute_both(model, tree->parts, locals, bound);
    case FORM_IF:
        return execute(model, tree->parts[evaluate(model, tree->parts[0], locals)->integer ? 1 : 2],
                       locals, bound);
    case FORM_FOR:
    case FORM_WHILE:
        return execute_loop(model, tree, locals, bound);
    case FORM_BREAK:
        return FLOW_BREAK;
    case FORM_CONTINUE:
        return FLOW_CONTINUE;
    case FORM_RETURN:
        model->returned = evaluate(model, tree->parts[0], locals);
        return FLOW_RETURN;
    case FORM_PRINT:
        append_thing(model->output, evaluate(model, tree->parts[0], locals));
        buffer_append_char(model->output, '\n');
        return FLOW_ON;
    default:
        execute_binding(model, tree, locals, bound);
        return FLOW_ON;
    }
}

bool model_run(Arena *arena, const Tree *main, const Tree *body, Buffer *output)
{
    Model model = {.arena = arena, .body = body, .output = output};
    for (int name = 0; name < NAME_COUNT; name++) {
        model.globals.of[name] = new_thing(&model, (Sort)(name / NAMES_PER_SORT), 0);
    }
    execute(&model, main, &(Names){0}, &model.globals);
    for (int name = 0; name < SORT_FUNCTION * NAMES_PER_SORT; name++) {
        append_thing(output, model.globals.of[name]);
        buffer_append_char(output, '\n');
    }
    return !model.has_given_up;
}
