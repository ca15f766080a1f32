# The test suite, and the same suite under the sanitizers.

.PHONY: test test-sanitized

UNIT_SOURCES := $(sort $(shell find tests -name '*_test.c'))
UNIT_TESTS := $(UNIT_SOURCES:%.c=$(BUILD)/%)
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))

# Each of these is one file that stands alone. Tests find them on their PATH.
TEST_TOOLS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/tools/*.c))

$(BUILD)/tests/%.o: tests/%.c | $(BUILD)/found/cmocka
	@mkdir -p $(@D)
	@echo "$(CC) $<"
	@$(COMPILE) -Itests -c -o $@ $<

$(UNIT_TESTS): %: %.o $(SUPPORT_OBJECTS) $(LIBRARY)
	@$(LINK) -o $@ $^ -lcmocka -lreadline $(LDLIBS)

$(TEST_TOOLS): %: %.o
	@$(LINK) -o $@ $^ $(LDLIBS)

test: $(PROGRAM) $(UNIT_TESTS) $(TEST_TOOLS) ## run the tests; ONLY=WORD picks those with WORD in their path
	@ONLY='$(ONLY)' sh tests/run.sh $(BUILD) $(UNIT_TESTS)

SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

# The sanitizers make stack frames several times larger.
test-sanitized: ## run the tests under ASan and UBSan
	ulimit -s 65520 && $(MAKE) test BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)'

-include $(UNIT_TESTS:=.d) $(TEST_TOOLS:=.d) $(SUPPORT_OBJECTS:.o=.d)
