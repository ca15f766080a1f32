/* The instructions of the simpler statements. */
#include "lang/machine/stack.h"
#include "lang/value/string.h"
#include "lang/value/value_text.h"

static bool print_line(Machine *machine, const Value *values, size_t count)
{
    Writer *out = machine_out(machine);
    bool is_printed = true;
    for (size_t i = 0; is_printed && i < count; i++) {
        buffer_append(&out->text, i > 0 ? " " : "");
        is_printed = value_write(out, values[i], machine->error);
    }
    buffer_append_char(&out->text, '\n');
    return writer_flush(out, machine->error) && is_printed;
}

bool perform_print(Operation *operation)
{
    return print_line(operation->machine, operand_a(operation), operation->at->b);
}

bool perform_show(Operation *operation)
{
    Machine *machine = operation->machine;
    Module *module = operation_module(operation);
    Value value = *operand_a(operation);
    if (!value_exists(value)) {
        return true;
    }
    value_store(&module->last_value->value, value_retain(value));
    if (module->is_foreign || !machine->host->show) {
        return print_line(machine, &value, 1);
    }
    const Symbol *builtin = operation->at->symbol;
    Shown shown = {value, builtin ? builtin->name : NULL};
    return machine->host->show(machine->host, &shown, machine->error) &&
           writer_flush(machine->host->out, machine->error);
}

bool perform_define(Operation *operation)
{
    symbol_define(operation->at->symbol, value_retain(*operand_a(operation)));
    return true;
}

bool perform_fail_assertion(Operation *operation)
{
    Error *error = operation->machine->error;
    const Value *sides = operand_a(operation);
    Value message = sides[2];
    Buffer text = {0};
    if (message.type == VALUE_STRING) {
        value_append(&text, message, SIZE_MAX);
    } else if (value_exists(message)) {
        value_append_brief(&text, message);
    }
    error_set(error, ERROR_CHECK, "assertion failed%s%s", text.length > 0 ? ": " : "",
              buffer_text(&text));
    if (value_exists(sides[SIDE_LEFT])) {
        buffer_truncate(&text, 0);
        buffer_append(&text, "left:  ");
        value_append_brief(&text, sides[SIDE_LEFT]);
        buffer_append(&text, "\nright: ");
        value_append_brief(&text, sides[SIDE_RIGHT]);
        error_detail(error, "%s", buffer_text(&text));
    }
    buffer_free(&text);
    return false;
}

bool perform_import(Operation *operation)
{
    Value name = *operand_a(operation);
    if (name.type != VALUE_STRING) {
        return fail_wrong_type(operation->machine->error, name, "a file's name", "a string");
    }
    char *path = string_copy_text(name.string);
    bool has_run = machine_import(operation->machine, operation->code->script->source.name, path);
    free(path);
    return has_run;
}

bool perform_set(Operation *operation)
{
    return settings_set(&operation_module(operation)->settings, operation->at->symbol->name,
                        *operand_a(operation), operation->machine->error);
}

bool perform_show_setting(Operation *operation)
{
    const Symbol *name = operation->at->symbol;
    Writer *out = machine_out(operation->machine);
    Error *error = operation->machine->error;
    return settings_write(out, &operation_module(operation)->settings, name ? name->name : NULL,
                          error) &&
           writer_flush(out, error);
}

bool perform_save_settings(Operation *operation)
{
    machine_save_settings(operation->machine, operation_module(operation));
    return true;
}

bool perform_restore_settings(Operation *operation)
{
    machine_restore_settings(operation->machine);
    return true;
}
