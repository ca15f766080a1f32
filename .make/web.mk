# The web page: the library in WebAssembly, with all else that it needs, as one file.
# It takes what `make deps-web` installs. The checks need .ci/packages/web.

.PHONY: web deps-web check-web bench-web

WEB := $(BUILD)/web
WEB_PAGE := $(WEB)/index.html
WEB_LIBRARY := $(WEB)/snailfish.wasm
WEB_PACKAGES := .make/web/node_modules/.package-lock.json

WASM_CC ?= clang
WASM_FLAGS := --target=wasm32-wasi -O2

# With the stack first, an overflow traps instead of writing over the data.
WASM_LINK_FLAGS := -mexec-model=reactor -Wl,--export-dynamic,--strip-debug,--stack-first \
    -Wl,-z,stack-size=4194304,--max-memory=2147483648

WASM_SOURCES := $(LIBRARY_SOURCES) $(wildcard src/web/*.c)
WASM_OBJECTS := $(WASM_SOURCES:%.c=$(WEB)/objects/%.o) \
    $(LEXERS:$(BUILD)/generated/%.c=$(WEB)/objects/%.o)
WASM_COMPILE = $(WASM_CC) $(WASM_FLAGS) $(filter-out $(BREW_CPPFLAGS),$(LANGUAGE)) $(WARNINGS) -MMD -MP

WEB_DEPS = CC='$(WASM_CC)' FLAGS='$(WASM_FLAGS)' sh .make/deps.sh

web: $(WEB_PAGE) ## build the web page, build/web/index.html

deps-web: ## install what the web page needs: re2c, clang, lld, wasi-libc and npm
	@$(WEB_DEPS) install re2c wasi-libc npm

$(BUILD)/found/wasi-libc: | $(AFTER_DEPS)
	@$(WEB_DEPS) require wasi-libc
	@mkdir -p $(@D) && touch $@

%/node_modules/.package-lock.json: %/package-lock.json | $(BUILD)/found/npm
	cd $* && npm ci --ignore-scripts

$(WEB)/objects/%.o: %.c | $(BUILD)/found/wasi-libc $(EMBEDDED) $(LEXERS)
	@mkdir -p $(@D)
	@echo "wasm $<"
	@$(WASM_COMPILE) -c -o $@ $<

$(WEB)/objects/%.o: $(BUILD)/generated/%.c | $(BUILD)/found/wasi-libc
	@mkdir -p $(@D)
	@echo "wasm $<"
	@$(WASM_COMPILE) -c -o $@ $<

$(WEB_LIBRARY): $(WASM_OBJECTS)
	@echo "wasm -o $@"
	@$(WASM_CC) $(WASM_FLAGS) $(WASM_LINK_FLAGS) -o $@ $^

$(WEB_PAGE): $(WEB_LIBRARY) $(WEB_PACKAGES) .make/web/bundle.js \
    $(shell find src/web/page src/view/player/page examples -type f)
	node .make/web/bundle.js $(VERSION) $(WEB_LIBRARY) $@

# One browser runs at a time.
WEB_TEST = SNAILFISH='$(abspath $(PROGRAM))' PAGE='$(abspath $(WEB_PAGE))' \
    node --test --test-concurrency=1 --test-reporter=spec

check-web: $(WEB_PAGE) $(PROGRAM) $(NODE_PACKAGES) ## drive the web page in Chromium and Firefox; ONLY=WORD picks some
	@$(WEB_TEST) tests/web/*$(ONLY)*.test.js

bench-web: $(WEB_PAGE) $(PROGRAM) $(NODE_PACKAGES) ## time the web page in Chromium
	@$(WEB_TEST) tests/web/bench.js

-include $(WASM_OBJECTS:.o=.d)
