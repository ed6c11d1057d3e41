# Tests, lint, benchmarks and fuzzing. The Makefile includes this.

.PHONY: test test-programs installed-copy test-sanitized test-threads test-submission test-windows test-neon test-arm test-old-x86 test-old-compiler lint format unicode words bench bench-wide hunt fuzz

LIBRARY_OBJECTS := $(call job_objects_in,$(PROGRAMS)) $(call objects_in,common $(PROGRAMS))
REFERENCE_OBJECTS := $(call objects_in,tests/reference)
TESTED ?= common $(PROGRAMS)
TEST_OBJECTS := $(call objects_in,$(addprefix tests/,support $(TESTED)))
ALL_FILES := $(PRODUCT_FILES) $(call files_in,tests,*.h) $(call files_in,tests,*.cpp)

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
	$(CXX) -std=c++20 $(CXXFLAGS) -O0 $(GTEST_FLAGS) -I$(GTEST_SOURCE) -c $(GTEST_SOURCE)/src/$*.cc -o $@

$(BUILD)/gtest/ready:
	$(if $(GTEST_INSTALLED),,$(MAKE) $(GTEST_OBJECTS))
	@mkdir -p $(@D) && touch $@

# The tests' own code is quick to run and slow to compile, so it is not optimized, and its heavy headers are
# precompiled. Both compilers take the .gch file in place of the header that -include names.
PRECOMPILED := $(BUILD)/obj/tests/precompiled.h
TEST_FLAGS := -O0 $(GTEST_FLAGS)

$(PRECOMPILED).gch: tests/support/precompiled.h | $(BUILD)/gtest/ready
	$(call say,compile,$<)
	@mkdir -p $(@D)
	cp $< $(PRECOMPILED)
	$(CXX) $(ALL_CXXFLAGS) $(TEST_FLAGS) -x c++-header $(PRECOMPILED) -o $@

$(TEST_OBJECTS): UNIT_FLAGS := $(TEST_FLAGS) -include $(PRECOMPILED)
$(TEST_OBJECTS): $(PRECOMPILED).gch

# The linker keeps the first copy of an inline function, so the optimized objects go first.
$(BUILD)/tests: $(LIBRARY_OBJECTS) $(REFERENCE_OBJECTS) $(TEST_OBJECTS)
$(BUILD)/thread_tests: $(CALLED_OBJECTS) $(REFERENCE_OBJECTS) $(OBJ)/tests/support/unit.o $(OBJ)/tests/wordgrid/unit.o
$(BUILD)/tests $(BUILD)/thread_tests:
	$(call say,link,$@)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ $(or $(GTEST_OBJECTS),-lgtest_main -lgtest) -pthread -o $@

test-programs: $(BUILD)/tests all $(ENTRIES:.cpp=)

# Some tests use an installed copy, and the command that can link to it. Every folder is named, since the caller
# may have given those of a real installation.
INSTALLED := $(abspath $(BUILD))/installed
installed-copy: all
	rm -rf $(INSTALLED)
	$(MAKE) install DESTDIR= prefix=$(INSTALLED) bindir=$(INSTALLED)/bin libdir=$(INSTALLED)/lib \
	  includedir=$(INSTALLED)/include mandir=$(INSTALLED)/share/man
	echo '$(CXX) $(CXXFLAGS) $(LDFLAGS)' >$(INSTALLED)/compiler

# Arguments: the folder of the programs to try, which tests to run, and settings. tests/support/folder.h explains those.
run_tests = SOLVER_BIN=$(abspath $1) SOLVER_PREFIX=$(INSTALLED) SOLVER_SOURCES=$(abspath $(BUILD))/submission $3 \
  sh tests/support/run_tests.sh $(BUILD)/tests '$(strip $2)'
JOB_TESTS := *EveryJob.*:WordgridJob.*:KilledJob.*:RpsJob.*:DrunkardJob.*
ENTRY_TESTS := *EveryEntry.*:WordgridEntry.*:KilledEntry.*
# The search chooses its vector code once, so its tests run again for each cap.
SEARCH_TESTS := Solver.*:BoardSolver.*:Tracer.*:CellSet.*:Scan.*
SIMD_CAPS := 128 off

# The entries' tests cannot run against the programs, so every filter leaves them out. A filter has one minus at most.
PROGRAM_TESTS = $(FILTER)$(if $(findstring -,$(FILTER)),:,-)$(ENTRY_TESTS):DeadlineEntry.*$(SKIPPED)

test: test-programs installed-copy ## Build and run the tests, or those that match FILTER
	$(call run_tests,$(BUILD)/bin,$(PROGRAM_TESTS))
ifndef FILTER
	$(foreach cap,$(SIMD_CAPS),$(call run_tests,$(BUILD)/bin,$(SEARCH_TESTS),SOLVER_SIMD=$(cap)) &&) \
	  $(call run_tests,$(BUILD)/submission,WordgridEntry.*:KilledEntry.*,SOLVER_SUFFIX=-entry)
endif

SANITIZERS := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
SANITIZED_CXX ?= $(CXX)
test-sanitized: ## The same, but for the installed copy, with assertions and under ASan and UBSan
	$(MAKE) test --assume-old=installed-copy SKIPPED=':Installed.*:Teaching.*' \
	  BUILD=$(BUILD)/sanitized ASSERTS=1 CXX=$(SANITIZED_CXX) CXXFLAGS="$(SANITIZERS)" STATIC=

test-threads: ## Run the library's threads under ThreadSanitizer
	$(MAKE) $(BUILD)/threads/thread_tests BUILD=$(BUILD)/threads ASSERTS=1 CXX=$(SANITIZED_CXX) CXXFLAGS='-O1 -g1 -fsanitize=thread'
	TSAN_OPTIONS=halt_on_error=1 sh tests/support/run_tests.sh $(BUILD)/threads/thread_tests 'Library.Threads*'

# The full files differ from the programs only in being joined, so they need no -O.
build_entry = $(CXX) -std=c++17 $(CXXFLAGS) $(STATIC) $(WARNINGS) -Werror $1 $< -o $@
$(ENTRIES:.cpp=$(EXE)): %$(EXE): %.cpp
	$(call say,compile,$<)
	$(call build_entry)
$(SUBMISSIONS:.cpp=): %: %.cpp
	$(call say,compile,$<)
	$(CXX) -std=c++20 -pthread $< -o $@
# wordgrid's entry with each of its switches, and with both.
SWITCHED := plain deadline plain-deadline
SWITCHED_ENTRIES := $(SWITCHED:%=$(BUILD)/submission/wordgrid-entry-%)
$(SWITCHED_ENTRIES): $(BUILD)/submission/wordgrid-entry-%: $(BUILD)/submission/wordgrid-entry.cpp
	$(call build_entry,$(if $(findstring plain,$*),-DPLAIN_IO) $(if $(findstring deadline,$*),-DDEADLINE_SECONDS=2))

test-submission: test-programs $(SUBMISSIONS:.cpp=) $(ENTRIES:.cpp=) $(SWITCHED_ENTRIES) ## Build the single files and test them
	$(call run_tests,$(BUILD)/submission,$(JOB_TESTS))
	$(call run_tests,$(BUILD)/submission,$(ENTRY_TESTS),SOLVER_SUFFIX=-entry)
	$(foreach name,$(SWITCHED),$(call run_tests,$(BUILD)/submission,\
	  WordgridEntry.A*:KilledEntry.No*$(if $(findstring deadline,$(name)),:DeadlineEntry.*),SOLVER_SUFFIX=-entry-$(name)) &&) true

# Arguments: a build with programs and entries, how to run them, the tests to leave out, and their suffix.
define test_elsewhere
	$(call run_tests,$1/bin,$(JOB_TESTS)-$3,$2 SOLVER_SUFFIX=$4)
	$(call run_tests,$1/submission,$(ENTRY_TESTS)-$3,$2 SOLVER_SUFFIX=-entry$4)
endef
entries_in = $(PROGRAMS:%=$1/submission/%-entry$2)

# An emulator takes signals and system calls in its own way, and Wine does not pass on named pipes or devices.
NATIVE_ONLY := Killed*:*MemoryRunsOut*:*HoweverAJudge*:*Stalled*:*Closed*:*Descriptor*
WINE_SETTINGS := WINEPREFIX=$(abspath $(BUILD))/wine WINEDEBUG=-all LC_ALL=C.UTF-8
test-windows: test-programs windows ## Run the main jobs and the entries under Wine
	$(MAKE) $(call entries_in,$(BUILD)/windows,.exe) CXX=$(WINDOWS_CXX) BUILD=$(BUILD)/windows
	mkdir -p $(BUILD)/wine
	$(WINE_SETTINGS) sh -c 'wineserver -p30; wine wineboot' >/dev/null 2>&1
	$(call test_elsewhere,$(BUILD)/windows,$(WINE_SETTINGS) SOLVER_RUNNER=wine,$(NATIVE_ONLY),.exe)

ARM_CXX ?= aarch64-linux-gnu-g++
ARM_ROOT ?= /usr/aarch64-linux-gnu
test-neon: ## Run the search's tests for aarch64 under qemu
	$(MAKE) $(PROGRAMS:%=$(BUILD)/arm/bin/%) $(call entries_in,$(BUILD)/arm) $(BUILD)/arm/tests \
	  CXX=$(ARM_CXX) BUILD=$(BUILD)/arm TESTED="wordgrid/lanes wordgrid/search"
	qemu-aarch64 -L $(ARM_ROOT) $(BUILD)/arm/tests --gtest_brief=1

test-arm: test-programs test-neon ## That, and the main jobs and the entries
	$(call test_elsewhere,$(BUILD)/arm,SOLVER_RUNNER=qemu-aarch64,$(NATIVE_ONLY))

test-old-x86: test-programs $(ENTRIES:.cpp=) ## The main jobs and the entries on a processor without AVX2, under qemu
	$(call test_elsewhere,$(BUILD),SOLVER_RUNNER='qemu-x86_64 -cpu Nehalem',$(NATIVE_ONLY))

OLD_CXX ?= g++-10
test-old-compiler: $(ENTRIES) ## Check the source with OLD_CXX (g++-10), the oldest compiler that works
	$(MAKE) $(patsubst $(BUILD)/%,$(BUILD)/old/%,$(LIBRARY_OBJECTS) $(PROGRAMS:%=$(OBJ)/%/main.o)) \
	  CXX=$(OLD_CXX) BUILD=$(BUILD)/old CXXFLAGS=-fsyntax-only
	$(OLD_CXX) -std=c++17 -fsyntax-only $(ENTRIES)

# clang-tidy spends most of its time in the system's headers, so it gets the product as one file and the tests as
# another, with each `main` and `fuzz` renamed. Its analyzer looks into included sources only if that file is named
# UnifiedSource. It follows fewer paths through each function than it would by default, which takes a third of the time.
tidy = clang-tidy --quiet --config-file=.clang-tidy $1 -- \
  -std=c++20 -I. $(GTEST_FLAGS) -fno-caret-diagnostics -Xclang -analyzer-config -Xclang max-nodes=20000

# These are whole programs with no namespace, so each is looked at alone.
MODEL_ANSWERS := rps/entry.cpp drunkard/entry.cpp
$(BUILD)/lint/entries.ok: $(MODEL_ANSWERS) .clang-tidy
	$(call say,lint,entries)
	@mkdir -p $(@D)
	$(call tidy,$(MODEL_ANSWERS)) -std=c++17
	@touch $@

$(BUILD)/lint/product.ok: FOLDERS := common $(PROGRAMS)
$(BUILD)/lint/tests.ok: FOLDERS := tests
$(BUILD)/lint/product.ok $(BUILD)/lint/tests.ok: $(BUILD)/lint/%.ok: $(ALL_FILES) .clang-tidy | $(BUILD)/gtest/ready
	$(call say,lint,$*)
	@mkdir -p $(@:.ok=)
	printf '%s\n' $(filter-out $(MODEL_ANSWERS),$(call files_in,$(FOLDERS),*.cpp)) | awk '{ printf "#define main main%d\n#define fuzz fuzz%d\n", NR, NR; \
	  printf "#include \"%s\"  // NOLINT(bugprone-suspicious-include)\n#undef main\n#undef fuzz\n", $$0 }' \
	  >$(@:.ok=)/UnifiedSource.cpp
	$(call tidy,$(if $(filter tests,$*),--checks='-clang-analyzer-*') $(@:.ok=)/UnifiedSource.cpp)
	@touch $@

$(BUILD)/lint/windows.ok: $(ALL_FILES) .clang-tidy
	$(call say,lint,common/os/windows.cpp)
	@mkdir -p $(@D)
	$(call tidy,common/os/windows.cpp) --target=x86_64-w64-mingw32 \
	  $(addprefix -isystem ,$(shell $(WINDOWS_CXX) -x c++ -E -v /dev/null 2>&1 | grep '^ /.*/include/c++'))
	@touch $@

lint: $(addprefix $(BUILD)/lint/,product.ok tests.ok entries.ok windows.ok) ## Run clang-tidy and clang-format on all code
	@clang-format --dry-run --Werror $(ALL_FILES)

format: ## Lay out all code with clang-format
	@clang-format -i $(ALL_FILES)

$(BUILD)/debian/hunspell-ru $(BUILD)/debian/wamerican-huge $(BUILD)/debian/unicode-data: $(BUILD)/debian/%:
	sh tests/support/unpack_package.sh $* $@ $*

$(BUILD)/words.txt: tests/bench/stems.awk | $(BUILD)/debian/hunspell-ru
	LC_ALL=C awk -f $< $(BUILD)/debian/hunspell-ru/usr/share/hunspell/ru_RU.dic | LC_ALL=C sort -u >$@

$(BUILD)/forms.txt: tests/bench/forms.awk tests/bench/stems.awk | $(BUILD)/debian/hunspell-ru
	LC_ALL=C awk -f $< $(addprefix $(BUILD)/debian/hunspell-ru/usr/share/hunspell/ru_RU.,aff dic) | \
	  LC_ALL=C awk -f tests/bench/stems.awk | LC_ALL=C sort -u >$@

$(BUILD)/english.txt: | $(BUILD)/debian/wamerican-huge
	LC_ALL=C grep -x '[a-z]*' $(BUILD)/debian/wamerican-huge/usr/share/dict/american-english-huge | \
	  tr a-z A-Z | LC_ALL=C sort -u >$@

unicode: | $(BUILD)/debian/unicode-data ## Write wordgrid's tables of letters anew, from Debian's unicode-data
	awk -f wordgrid/puzzle/unicode_data.awk $(BUILD)/debian/unicode-data/usr/share/unicode/UnicodeData.txt | \
	  clang-format --assume-filename=wordgrid/puzzle/unicode_data.h >wordgrid/puzzle/unicode_data.h

WORD_LISTS := $(addprefix $(BUILD)/,words.txt english.txt $(if $(FORMS),forms.txt))
words: $(WORD_LISTS) $(BUILD)/bin/wordgrid ## Make build/words.txt (Russian stems) and english.txt; with FORMS=1 also forms.txt
	@for list in $(WORD_LISTS); do echo "$$list has $$(wc -l <$$list) words."; done
	@echo "Copy one beside input.txt as words.txt, or try:"
	@echo "  $(BUILD)/bin/wordgrid -i inputs/wordgrid/grid-20x20.txt -w $< -o - --sort length"

BENCH_TOOLS := $(addprefix $(BUILD)/bench/,bench wide library_call peak_memory plain_trie plain_boards read_floor plain_rps plain_drunkard)
$(BENCH_TOOLS): $(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%.o
	@mkdir -p $(@D)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $(STATIC) $^ -pthread -o $@
$(filter-out %/read_floor %/peak_memory %/plain_boards,$(BENCH_TOOLS)): $(REFERENCE_OBJECTS) $(LIBRARY_OBJECTS)

bench bench-wide hunt: $(BINARIES) $(BENCH_TOOLS) $(addprefix $(BUILD)/,words.txt forms.txt english.txt)

bench: $(BUILD)/submission/wordgrid-entry ## Time the programs beside plain solvers
	$(BUILD)/bench/bench $(abspath $(BUILD))

bench-wide: ## Time each command, flag and library call beside the plain job
	$(BUILD)/bench/wide $(abspath $(BUILD))

GRIDS ?= 60
hunt: ## Time wordgrid beside a plain trie on GRIDS (60) lopsided grids
	$(BUILD)/bench/bench $(abspath $(BUILD)) $(GRIDS)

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
	$(MAKE) $(FUZZ_TARGETS:%=fuzz-%) BUILD=$(BUILD)/fuzz ASSERTS=1 CXX=clang++ CXXFLAGS="$(SANITIZERS) -fsanitize=fuzzer-no-link"
