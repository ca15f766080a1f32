# What keeps the library portable: it needs only ISO C without its files, clocks and signals, and
# its headers can all be used together.

.PHONY: check-library compile-headers compile-wasm compile-aarch64 refuse-system-headers

check-library: refuse-system-headers compile-headers compile-wasm compile-aarch64 ## check that the library is portable (needs .ci/packages/code)

ALLOWED_HEADERS := assert|ctype|errno|float|inttypes|limits|math|stdalign|stdarg|stdatomic|stdbool|stddef|stdint|stdlib|string|wchar

# buffer.c has <stdio.h> for vsnprintf(), and is the only one that needs it.
refuse-system-headers:
	@! grep -rn --include='*.[ch]' --include='*.re' '#include <' grammar $(filter-out src/cli src/web,$(wildcard src/*)) | \
	    grep -vE '<($(ALLOWED_HEADERS))\.h>|^src/base/buffer\.c:.*<stdio\.h>'

# Two types, constants or functions of one name are an error here. lanes_add.h is a template.
compile-headers:
	@mkdir -p $(BUILD)
	@find src -name '*.h' ! -name lanes_add.h | sort | sed 's|^src/\(.*\)|#include "\1"|' >$(BUILD)/headers.c
	@$(CC) $(LANGUAGE) $(WARNINGS) -Wredundant-decls -Werror -fsyntax-only $(BUILD)/headers.c

# With no feature macro, the headers of ISO C declare none of POSIX's functions.
CROSS_COMPILE = status=0; for file in $(2); do \
    clang $(1) $(filter-out $(FEATURES),$(LANGUAGE)) $(WARNINGS) -Werror -c -o $(BUILD)/$@.o $$file || status=1; \
done; exit $$status

compile-wasm: $(LEXERS) $(EMBEDDED)
	@$(call CROSS_COMPILE,--target=wasm32-wasi,$(LIBRARY_SOURCES) $(LEXERS))

compile-aarch64: $(LEXERS)
	@$(call CROSS_COMPILE,--target=aarch64-linux-gnu -isystem /usr/aarch64-linux-gnu/include -O2,$(filter src/core/%,$(SOURCES)))
