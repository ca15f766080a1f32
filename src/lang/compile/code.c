#include "lang/compile/code.h"

#include <string.h>

static const char *keep_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(arena_allocate(arena, length + 1), text, length);
}

Script *script_new(const Source *source, Module *module)
{
    Script *script = memory_allocate(sizeof *script);
    *script = (Script){.references = 1, .source = *source, .module = module};
    script->source.name = keep_text(&script->arena, source->name, strlen(source->name));
    script->source.text = keep_text(&script->arena, source->text, source->length);
    return script;
}

void script_release(Script *script)
{
    if (--script->references == 0) {
        arena_free(&script->arena);
        free(script);
    }
}

Source script_text(const Script *script, Span span)
{
    return (Source){script->source.name, script->source.text + span.start, span.end - span.start,
                    .first_line = 1};
}

Code *code_new(Script *script)
{
    Code *code = memory_allocate(sizeof *code);
    *code = (Code){.references = 1, .script = script};
    script->references++;
    return code;
}

void code_release(Code *code)
{
    if (!code || --code->references > 0) {
        return;
    }
    for (size_t i = 0; i < code->constants.count; i++) {
        value_release(code->constants.items[i]);
    }
    for (size_t i = 0; i < code->inner.count; i++) {
        code_release(code->inner.items[i]);
    }
    free(code->parameters.items);
    free(code->captured.items);
    free(code->instructions.items);
    free(code->sites.items);
    free(code->constants.items);
    free(code->inner.items);
    number_list_free(code->pairs);
    script_release(code->script);
    free(code);
}

Span code_span(const Code *code, const Instruction *instruction, size_t operand)
{
    size_t index = (size_t)(instruction - code->instructions.items);
    const Site *sites = code->sites.items;
    for (size_t own = 0; own < code->sites.count; own++) {
        if (sites[own].instruction == index) {
            size_t wanted = own + operand;
            bool is_there = wanted < code->sites.count && sites[wanted].instruction == index;
            const Site *site = &sites[is_there ? wanted : own];
            return (Span){site->start, site->end};
        }
    }
    return code->span;
}
