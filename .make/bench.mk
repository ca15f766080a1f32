# Speed and memory.

.PHONY: bench

BENCH_TOOLS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))

$(BENCH_TOOLS): %: %.o $(LIBRARY)
	@$(LINK) -o $@ $^ $(LDLIBS)

bench: $(PROGRAM) $(BENCH_TOOLS) $(TEST_TOOLS) ## time each feature; ONLY=WORD picks some, PEER=COMMAND adds another solver
	@ONLY='$(ONLY)' PEER='$(PEER)' sh tests/bench/run.sh $(BUILD)

-include $(BENCH_TOOLS:=.d)
