# How the program is built.

# In C the constants of an enum are plain ints, and may be used with a double.
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
    -Wmissing-prototypes -Wwrite-strings -Wvla -Wundef -Wno-enum-float-conversion

SYSTEM := $(shell uname -s)

# Linux's C libraries declare POSIX only on request. On the BSDs and macOS that request hides
# SIGWINCH, mkdtemp() and the count of cores.
FEATURES := $(if $(filter Linux,$(SYSTEM)),-D_XOPEN_SOURCE=700)

# On macOS the system's own "readline" is libedit, so Homebrew's must come first.
BREW := $(if $(filter Darwin,$(SYSTEM)),$(shell brew --prefix 2>/dev/null))
BREW_CPPFLAGS := $(if $(BREW),-I$(BREW)/opt/readline/include -I$(BREW)/include)
BREW_LDFLAGS := $(if $(BREW),-L$(BREW)/opt/readline/lib -L$(BREW)/lib)

# _FUNCTION_DEF keeps Readline from declaring an obsolete type called Function.
LANGUAGE := -std=c11 -D_FUNCTION_DEF $(FEATURES) -DSNAILFISH_VERSION='"$(VERSION)"' \
    -Isrc -Itools -I$(BUILD)/generated $(BREW_CPPFLAGS)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -pthread $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) -pthread $(CFLAGS) $(BREW_LDFLAGS) $(LDFLAGS)
DEPS = CC='$(CC)' FLAGS='$(BREW_CPPFLAGS) $(CPPFLAGS) $(BREW_LDFLAGS) $(LDFLAGS)' sh .make/deps.sh

# The library is all that lies below the two front ends.
SOURCES := $(sort $(shell find src -path src/web -prune -o -name '*.c' -print))
LIBRARY_SOURCES := $(filter-out src/cli/%,$(SOURCES))
LEXERS := $(patsubst grammar/%.re,$(BUILD)/generated/%_lexer.c,\
    $(filter-out grammar/common.re,$(wildcard grammar/*.re)))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(LEXERS:.c=.o)
MAIN := $(BUILD)/src/cli/main.o
DESCRIBE := $(BUILD)/describe
DESCRIBE_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tools/describe/*.c))
WEB_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard src/web/*.c))
LIBRARY := $(BUILD)/libsnailfish.a

# Any other file under src/ or tools/ can be embedded: `#include "view/page.html.inc"` gives its bytes as
# an initialiser list that ends in a comma.
EMBEDDED := $(patsubst %,$(BUILD)/generated/%.inc,\
    $(shell find src tools -path src/web -prune -o -type f ! -name '*.[ch]' -print | cut -d / -f 2-))
EMBED = mkdir -p $(@D) && od -A n -v -t u1 $< | sed 's/[0-9][0-9]*/&,/g' >$@

# In `make -j deps run`, nothing may be built until `deps` is done.
AFTER_DEPS := $(filter deps deps-web,$(MAKECMDGOALS))

$(BUILD)/found/readline $(BUILD)/found/cmocka: | $(BUILD)/found/compiler
$(BUILD)/found/%: | $(AFTER_DEPS)
	@$(DEPS) require $*
	@mkdir -p $(@D) && touch $@

# A source archive carries the lexers ready-made.
$(BUILD)/generated/%_lexer.c: grammar/generated/%_lexer.c
	@mkdir -p $(@D)
	@cp $< $@

# A re2c that was moved after it was built, as conda's is, does not find its own Unicode tables.
RE2C_TABLES = $(dir $(shell command -v re2c))../share/re2c/stdlib

$(BUILD)/generated/%_lexer.c: grammar/%.re grammar/common.re | $(BUILD)/found/re2c
	@mkdir -p $(@D)
	@echo "re2c $<"
	@re2c -W -Werror --no-generation-date --no-version -i -I grammar -I '$(RE2C_TABLES)' -o $@ $<

$(BUILD)/generated/%.inc: src/%
	@$(EMBED)

$(BUILD)/generated/%.inc: tools/%
	@$(EMBED)

$(BUILD)/generated/%.o: $(BUILD)/generated/%.c
	@echo "$(CC) $<"
	@$(COMPILE) -c -o $@ $<

$(SOURCES:%.c=$(BUILD)/%.o) $(WEB_OBJECTS) $(DESCRIBE_OBJECTS): $(BUILD)/%.o: %.c | $(EMBEDDED) $(LEXERS) $(BUILD)/found/readline
	@mkdir -p $(@D)
	@echo "$(CC) $<"
	@$(COMPILE) -c -o $@ $<

# Vectors would read a Value in one piece, which is slow just after it was written in two.
$(BUILD)/src/lang/%.o: COMPILE += -fno-tree-slp-vectorize

$(LIBRARY): $(filter-out $(MAIN),$(OBJECTS))
	@rm -f $@
	@$(AR) qcs $@ $^

$(PROGRAM): $(MAIN) $(LIBRARY)
$(DESCRIBE): $(DESCRIBE_OBJECTS) $(LIBRARY)
$(PROGRAM) $(DESCRIBE):
	@echo "$(CC) -o $@"
	@$(LINK) -o $@ $^ -lreadline $(LDLIBS)

-include $(OBJECTS:.o=.d) $(WEB_OBJECTS:.o=.d) $(DESCRIBE_OBJECTS:.o=.d)
