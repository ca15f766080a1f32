# The test suite, and the same suite under the sanitizers and with coverage.

.PHONY: test test-sanitized test-threads coverage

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

test: $(PROGRAM) $(DESCRIBE) $(UNIT_TESTS) $(TEST_TOOLS) ## run the tests; ONLY=WORD picks those with WORD in their path
	@ONLY='$(ONLY)' sh tests/run.sh $(BUILD) $(UNIT_TESTS)

SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer \
    -DMOST_SPARES=0

# The sanitizers make stack frames several times larger.
test-sanitized: ## run the tests under ASan and UBSan
	ulimit -s 65520 && $(MAKE) test BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)'

test-threads: ## run the kernel's tests under ThreadSanitizer
	$(MAKE) test ONLY=kernel BUILD=$(BUILD)/threads CC=clang CFLAGS='-O2 -g -fsanitize=thread'

coverage: ## report the line coverage of src/ under the tests (needs gcc)
	@mkdir -p $(BUILD)/coverage && find $(BUILD)/coverage -name '*.gcda' -exec rm {} +
	$(MAKE) test BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-Og --coverage'
	@sh tests/coverage.sh $(BUILD)/coverage

-include $(UNIT_TESTS:=.d) $(TEST_TOOLS:=.d) $(SUPPORT_OBJECTS:.o=.d)
