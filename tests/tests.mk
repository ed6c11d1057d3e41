# Tests, lint, benchmarks and fuzzing. The Makefile includes this.

.PHONY: test test-sanitized test-submission lint format words bench fuzz

LIBRARY_OBJECTS := $(call objects_in,common $(PROGRAMS))
REFERENCE_OBJECTS := $(call objects_in,tests/reference)
TEST_OBJECTS := $(call objects_in,$(addprefix tests/,support common $(PROGRAMS)))
ALL_FILES := $(PRODUCT_FILES) $(wildcard tests/*/*.h tests/*/*.cpp)

# GoogleTest: the installed one, or else Debian's source package, unpacked under $(BUILD).
GTEST_INSTALLED ?= $(shell echo 'int main() {}' | \
  $(CXX) -x c++ -include gtest/gtest_prod.h - -lgtest -o /dev/null 2>/dev/null && echo yes)
GTEST_SOURCE := $(BUILD)/debian/googletest/usr/src/googletest/googletest
GTEST_OBJECTS = $(if $(GTEST_INSTALLED),,$(BUILD)/gtest/gtest-all.o $(BUILD)/gtest/gtest_main.o)
GTEST_FLAGS := -isystem $(GTEST_SOURCE)/include

$(BUILD)/debian/googletest:
	sh tests/support/unpack_package.sh googletest $@ libgtest-dev

$(BUILD)/gtest/%.o: | $(BUILD)/debian/googletest
	@mkdir -p $(@D)
	$(CXX) -std=c++20 $(CXXFLAGS) $(GTEST_FLAGS) -I$(GTEST_SOURCE) -c $(GTEST_SOURCE)/src/$*.cc -o $@

$(BUILD)/gtest/ready:
	$(if $(GTEST_INSTALLED),,$(MAKE) $(GTEST_OBJECTS))
	@mkdir -p $(@D) && touch $@

$(TEST_OBJECTS): private CPPFLAGS += $(GTEST_FLAGS)
$(TEST_OBJECTS): | $(BUILD)/gtest/ready

$(BUILD)/tests: $(TEST_OBJECTS) $(REFERENCE_OBJECTS) $(LIBRARY_OBJECTS)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ $(or $(GTEST_OBJECTS),-lgtest_main -lgtest) -pthread -o $@

# RUNNER is an emulator, for a cross build.
test: $(BUILD)/tests $(BINARIES) ## Build and run the tests
	SOLVER_BIN=$(abspath $(BUILD)/bin) SOLVER_RUNNER=$(RUNNER) $(RUNNER) $(BUILD)/tests --gtest_brief=1

SANITIZERS := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
test-sanitized: ## Run the tests under ASan and UBSan
	$(MAKE) test BUILD=$(BUILD)/sanitized CXXFLAGS="$(SANITIZERS)" STATIC= WERROR= WARNINGS=

$(BUILD)/submission/%: $(BUILD)/submission/%.cpp
	@test $$(wc -c <$<) -le 65536 || { echo "$< is over 64 KiB"; exit 1; }
	$(CXX) -std=c++20 -O2 $< -o $@

test-submission: $(BUILD)/tests $(SUBMISSIONS:.cpp=) ## Build the single files and run the main jobs' tests on them
	SOLVER_BIN=$(abspath $(BUILD)/submission) $(BUILD)/tests --gtest_brief=1 --gtest_filter='*Job.*'

$(BUILD)/lint/%.ok: %.cpp .clang-tidy | $(BUILD)/gtest/ready
	@mkdir -p $(@D)
	@$(CXX) -std=c++20 -I. $(GTEST_FLAGS) -MM -MP -MT $@ -MF $(@:.ok=.d) $<
	clang-tidy --quiet $< -- -std=c++20 -I. $(GTEST_FLAGS) -fno-caret-diagnostics
	@touch $@

lint: $(patsubst %.cpp,$(BUILD)/lint/%.ok,$(filter %.cpp,$(ALL_FILES))) ## Run clang-tidy and clang-format on all code
	@clang-format --dry-run --Werror $(ALL_FILES)

format: ## Lay out all code with clang-format
	@clang-format -i $(ALL_FILES)

$(BUILD)/debian/hunspell-ru $(BUILD)/debian/wamerican-huge: $(BUILD)/debian/%:
	sh tests/support/unpack_package.sh $* $@ $*

$(BUILD)/words.txt: tests/bench/stems.awk | $(BUILD)/debian/hunspell-ru
	LC_ALL=C awk -f $< $(BUILD)/debian/hunspell-ru/usr/share/hunspell/ru_RU.dic | LC_ALL=C sort -u >$@

$(BUILD)/forms.txt: tests/bench/forms.awk tests/bench/stems.awk | $(BUILD)/debian/hunspell-ru
	LC_ALL=C awk -f $< $(addprefix $(BUILD)/debian/hunspell-ru/usr/share/hunspell/ru_RU.,aff dic) | \
	  LC_ALL=C awk -f tests/bench/stems.awk | LC_ALL=C sort -u >$@

$(BUILD)/english.txt: | $(BUILD)/debian/wamerican-huge
	LC_ALL=C grep -x '[a-z]*' $(BUILD)/debian/wamerican-huge/usr/share/dict/american-english-huge | \
	  tr a-z A-Z | LC_ALL=C sort -u >$@

words: $(BUILD)/words.txt ## Make a real Russian dictionary, build/words.txt, from Debian's hunspell-ru
	@echo "$< has $$(wc -l <$<) words. Copy it beside input.txt, or try:"
	@echo "  $(BUILD)/bin/wordgrid -i inputs/wordgrid/grid-20x20.txt -w $< -o - --sort length"

BENCH_TOOLS := $(addprefix $(BUILD)/bench/,bench peak_memory plain_trie read_floor plain_rps plain_drunkard)
$(BENCH_TOOLS): $(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%.o
	@mkdir -p $(@D)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $(STATIC) $^ -pthread -o $@
$(filter-out %/read_floor %/peak_memory,$(BENCH_TOOLS)): $(REFERENCE_OBJECTS) $(LIBRARY_OBJECTS)

bench: $(BINARIES) $(BENCH_TOOLS) $(addprefix $(BUILD)/,words.txt forms.txt english.txt) ## Time the programs beside plain solvers
	$(BUILD)/bench/bench $(abspath $(BUILD))

FUZZ_SECONDS ?= 60
FUZZ_TARGETS := $(basename $(notdir $(wildcard tests/fuzz/*.cpp)))

$(FUZZ_TARGETS:%=$(BUILD)/%_fuzzer): $(BUILD)/%_fuzzer: $(BUILD)/obj/tests/fuzz/%.o $(REFERENCE_OBJECTS) $(LIBRARY_OBJECTS)
	$(CXX) $(CXXFLAGS) -fsanitize=fuzzer $^ -pthread -o $@

# Each target starts from its program's sample inputs, and keeps what it learns in its corpus.
fuzz-%: $(BUILD)/%_fuzzer
	@mkdir -p $(BUILD)/corpus/$*
	$< -max_total_time=$(FUZZ_SECONDS) -max_len=1024 -timeout=20 -close_fd_mask=2 -verbosity=0 -print_funcs=0 \
	  -print_final_stats=1 -artifact_prefix=$(BUILD)/$*- $(BUILD)/corpus/$* $(or $(wildcard inputs/$*),inputs)

fuzz: ## Run libFuzzer on the text decoder and each parser, FUZZ_SECONDS (60) each; needs clang
	$(MAKE) $(FUZZ_TARGETS:%=fuzz-%) BUILD=$(BUILD)/fuzz CXX=clang++ CXXFLAGS="$(SANITIZERS) -fsanitize=fuzzer-no-link"
