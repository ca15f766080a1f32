# Fuzzing each reader with libFuzzer, under ASan and UBSan. It needs clang and its runtime.

.PHONY: fuzz fuzzers

# Ten minutes for each reader. CI passes a seed and a number of runs instead.
FUZZ_OPTIONS ?= -max_total_time=600

FUZZ_NAMES := $(patsubst tests/fuzz/%.c,%,$(wildcard tests/fuzz/*.c))
FUZZERS := $(FUZZ_NAMES:%=$(BUILD)/tests/fuzz/%)

$(FUZZERS): %: %.o $(BUILD)/tests/support/sealed_host.o $(LIBRARY)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LDLIBS)

fuzzers: $(FUZZERS)

fuzz: $(PROGRAM) ## fuzz each reader; ONLY=NAME picks one
	$(MAKE) fuzzers BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link'
	sh tests/fuzz/run.sh $(BUILD) '$(FUZZ_OPTIONS)' $(or $(ONLY),$(FUZZ_NAMES))

-include $(FUZZERS:=.d)
