# The formatters, the linters and the static analyser. They need clang-format, clang-tidy,
# shfmt and shellcheck.

.PHONY: format lint compile-all

C_FILES := $(sort $(shell find src tests tools -name node_modules -prune -o -name '*.[ch]' -print))
SHELL_FILES := $(wildcard .ci/run) $(sort $(shell find .make src tests tools -name node_modules -prune \
    -o \( -name '*.sh' -o -name '*.bash' \) -print))
TIDY_STAMPS := $(patsubst %.c,$(BUILD)/%.tidy,$(filter %.c,$(C_FILES)))

format: ## format the C and shell code
	@clang-format -i $(C_FILES)
	@shfmt -w $(SHELL_FILES)

lint: $(TIDY_STAMPS) ## check the format, the layers, and what the linters and the analyser say
	@clang-format --dry-run -Werror $(C_FILES)
	@shfmt -d $(SHELL_FILES)
	@shellcheck -x $(SHELL_FILES)
	@sh .make/layers.sh

# The object stands in for the headers that the file includes.
$(BUILD)/%.tidy: %.c $(BUILD)/%.o .clang-tidy
	@echo "clang-tidy $<"
	@clang-tidy --quiet $< -- $(LANGUAGE) -Itests 2>$@.log || { cat $@.log; exit 1; }
	@touch $@

# Compiles every C file, so that CI can show that a compiler has no warning about any of them.
compile-all: $(patsubst %.c,$(BUILD)/%.o,$(filter %.c,$(C_FILES))) $(PROGRAM)
