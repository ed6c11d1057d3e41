# Everything built goes under $(BUILD). `make help` lists the targets, and V=1 shows the commands.

PROGRAMS := $(patsubst %/main.cpp,%,$(wildcard */main.cpp))
VERSION := $(shell sed -n 's/.* version = "\(.*\)";/\1/p' common/cli/program.h)
BUILD ?= build
CXXFLAGS ?= -O2

PREFIX ?= /usr/local
prefix = $(PREFIX)
exec_prefix = $(prefix)
datarootdir = $(prefix)/share
bindir = $(exec_prefix)/bin
libdir = $(exec_prefix)/lib
includedir = $(prefix)/include
mandir = $(datarootdir)/man

# All cores, unless the caller gives -j. `clean` would race with the other targets.
ifeq ($(MAKELEVEL)$(filter clean distclean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif
MAKEFLAGS += --no-print-directory
ifndef V
.SILENT:
say = $(if $(findstring s,$(firstword -$(MAKEFLAGS))),,@printf '  %-8s%s\n' $1 $2)
endif

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
ALL_CXXFLAGS = -std=c++20 -I. -ffunction-sections $(WARNINGS) $(if $(WERROR),-Werror) $(if $(ASSERTS),,-DNDEBUG) \
               $(PIC) $(CPPFLAGS) $(CXXFLAGS)

# Loading libstdc++ takes about as long as solving a small grid, so link statically where that works.
links_with = $(shell echo 'int main() {}' | $(CXX) -x c++ - $1 -o /dev/null 2>/dev/null && echo $1)
STATIC_FLAGS := -static -Wl,--gc-sections,-z,noseparate-code

# Windows objects have their own folder, so that a native build beside them stays whole. The judge needs POSIX.
OBJ := $(BUILD)/obj
ifneq ($(findstring mingw,$(shell $(CXX) -dumpmachine))$(findstring windows,$(shell $(CXX) -dumpmachine)),)
OBJ := $(BUILD)/obj-windows
EXE := .exe
STATIC ?= -static -s
LEFT_OUT := wordgrid/judge/%
# The assembler macros of common/simd.h reach only the first part of a program that -flto has split.
WHOLE := $(call links_with,-flto-partition=one)
else
# The library's objects are the programs' too. The second flag keeps their calls as quick as without the first.
PIC := -fPIC -fno-semantic-interposition
endif
STATIC ?= $(call links_with,$(STATIC_FLAGS))

# A folder's sources are compiled as one unit, since most of a compiler's time goes to the standard headers.
# A program's main.cpp, job.cpp and options.cpp are compiled alone, since the library's callers need none of them.
# The sources of an entry are compiled only as part of that entry.
folders_in = $(foreach folder,$1,$(folder) $(call folders_in,$(patsubst %/.,%,$(wildcard $(folder)/*/.))))
files_in = $(sort $(wildcard $(addsuffix /$2,$(call folders_in,$1))))
JOB_SOURCES := $(wildcard $(PROGRAMS:%=%/job.cpp) $(PROGRAMS:%=%/options.cpp))
built = $(sort $(filter-out %/main.cpp %/entry.cpp $(JOB_SOURCES) $(LEFT_OUT),$1))
objects_in = $(patsubst %,$(OBJ)/%unit.o,$(sort $(dir $(call built,$(call files_in,$1,*.cpp)))))
job_objects_in = $(patsubst %.cpp,$(OBJ)/%.o,$(filter $(addsuffix /%,$1),$(JOB_SOURCES)))

BINARIES := $(PROGRAMS:%=$(BUILD)/bin/%$(EXE))
ENTRIES := $(PROGRAMS:%=$(BUILD)/submission/%-entry.cpp)
SUBMISSIONS := $(PROGRAMS:%=$(BUILD)/submission/%.cpp)
PRODUCT_FILES := $(call files_in,common $(PROGRAMS),*.h) $(call files_in,common $(PROGRAMS),*.cpp)

MANUALS := $(PROGRAMS:%=$(BUILD)/man/%.1)
LIBRARY := $(BUILD)/lib/libcontest-solvers.a
HEADERS := wordgrid/wordgrid.h wordgrid/word_format.h wordgrid/puzzle/rules.h rps/winner.h rps/rules.h

.PHONY: all run submission windows install uninstall dist check clean distclean help
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:

all: $(BINARIES) $(LIBRARY) $(MANUALS) ## Build the programs, the library and the manual pages into build/

$(OBJ)/%/unit.o: $$(call built,$$(wildcard $$*/*.cpp)) Makefile
	$(call say,compile,$*/)
	@mkdir -p $(@D)
	printf '#include "%s"\n' $(call built,$(wildcard $*/*.cpp)) >$(@:.o=.cpp)
	$(CXX) $(ALL_CXXFLAGS) $(UNIT_FLAGS) -MMD -MP -c $(@:.o=.cpp) -o $@

$(OBJ)/%.o: %.cpp Makefile
	$(call say,compile,$<)
	@mkdir -p $(@D)
	$(CXX) $(ALL_CXXFLAGS) -MMD -MP -c $< -o $@

$(BINARIES): $(BUILD)/bin/%$(EXE): $(OBJ)/%/main.o $$(call job_objects_in,$$*) $$(call objects_in,$$* common)
	$(call say,link,$@)
	@mkdir -p $(@D)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $(STATIC) $(WHOLE) -pthread $(filter %.o,$^) -o $@

# Objects from different folders may share a name, so they are appended to a fresh archive.
CALLED_OBJECTS := $(filter-out $(OBJ)/wordgrid/judge/% $(OBJ)/wordgrid/kit/%,$(call objects_in,common wordgrid rps))
$(LIBRARY): $(CALLED_OBJECTS)
	$(call say,archive,$@)
	@mkdir -p $(@D) && rm -f $@
	$(AR) qcs $@ $^

# A page is made by running the program, which in a cross build takes a RUNNER such as qemu-aarch64.
$(MANUALS): $(BUILD)/man/%.1: $(BUILD)/bin/%$(EXE) common/packaging/manual.awk
	$(call say,write,$@)
	@mkdir -p $(@D)
	awk -v name=$* -v version=$(VERSION) -v run='$(RUNNER) $<' -f common/packaging/manual.awk >$@ || \
	  { rm $@; echo "$< does not run here, so it gets no manual page; RUNNER can name an emulator."; }

run: $(BINARIES) ## Run each program on a copy of its folder in inputs/
	@set -e; for name in $(PROGRAMS); do \
	  folder=$(BUILD)/run/$$name; rm -rf $$folder; mkdir -p $$folder; cp inputs/$$name/*.txt $$folder; \
	  echo "== $$name, in $$folder"; (cd $$folder; ../../bin/$$name; cat output.txt); \
	done

submission: $(SUBMISSIONS) $(ENTRIES) ## Write build/submission/NAME-entry.cpp for a judge, and NAME.cpp with all the flags

$(SUBMISSIONS): EXPAND = -v top=$*/job.h -v also='$(wildcard common/os/*.cpp)' -v main='common::run_program(argc, argv, $*::job())'
$(BUILD)/submission/wordgrid-entry.cpp: EXPAND = -v top=wordgrid/entry/entry.h -v main='wordgrid::entry::run_entry()'
$(SUBMISSIONS) $(BUILD)/submission/wordgrid-entry.cpp: $(BUILD)/submission/%.cpp: common/expand.awk $(PRODUCT_FILES)
	$(call say,write,$@)
	@mkdir -p $(@D)
	awk $(EXPAND) -f $< >$@

$(BUILD)/submission/%-entry.cpp: %/entry.cpp
	$(call say,write,$@)
	@mkdir -p $(@D)
	cp $< $@

WINDOWS_CXX ?= x86_64-w64-mingw32-g++-posix
windows: ## Build the three .exe files with MinGW, and pack them with the samples as build/contest-solvers-VERSION-windows.zip
	$(MAKE) $(PROGRAMS:%=$(BUILD)/windows/bin/%.exe) CXX=$(WINDOWS_CXX) BUILD=$(BUILD)/windows
	rm -rf $(BUILD)/windows/$(DIST) $(BUILD)/contest-solvers-*.zip
	mkdir $(BUILD)/windows/$(DIST)
	cp -R README.md CHANGELOG.md docs $(PROGRAMS:%=inputs/%) $(BUILD)/windows/$(DIST)
	for name in $(PROGRAMS); do cp $(BUILD)/windows/bin/$$name.exe $(BUILD)/windows/$(DIST)/$$name || exit; done
	cd $(BUILD)/windows && zip -qr ../$(DIST)-windows.zip $(DIST)

PKG_CONFIG_FOLDER = $(DESTDIR)$(libdir)/pkgconfig
CMAKE_FOLDER = $(DESTDIR)$(libdir)/cmake/contest-solvers
for_pkg_config = $(subst $() ,\ ,$(subst $(prefix)/,$${prefix}/,$1))
install: all ## Copy them and the headers under DESTDIR; takes prefix (/usr/local), bindir, libdir, includedir and mandir
	install -d "$(DESTDIR)$(bindir)" "$(DESTDIR)$(mandir)/man1" "$(PKG_CONFIG_FOLDER)" "$(CMAKE_FOLDER)" \
	  $(foreach folder,$(sort $(dir $(HEADERS))),"$(DESTDIR)$(includedir)/$(folder)")
	install -m 755 $(BINARIES) "$(DESTDIR)$(bindir)"
	install -m 644 $(LIBRARY) "$(DESTDIR)$(libdir)"
	for header in $(HEADERS); do install -m 644 $$header "$(DESTDIR)$(includedir)/$$header" || exit; done
	for page in $(MANUALS); do [ ! -f $$page ] || install -m 644 $$page "$(DESTDIR)$(mandir)/man1" || exit; done
	umask 022; printf '%s\n' 'prefix=$(subst $() ,\ ,$(prefix))' 'libdir=$(call for_pkg_config,$(libdir))' \
	  'includedir=$(call for_pkg_config,$(includedir))' 'Name: contest-solvers' 'Version: $(VERSION)' \
	  'Description: Word grids and rock-paper-scissors tournaments' 'Cflags: -I$${includedir}' \
	  'Libs: -L$${libdir} -lcontest-solvers -pthread' >"$(PKG_CONFIG_FOLDER)/contest-solvers.pc"
	umask 022; printf '%s\n' 'set(_library_folder "/$(libdir)")' 'set(_header_folder "/$(includedir)")' | \
	  cat - common/packaging/config.cmake >"$(CMAKE_FOLDER)/contest-solvers-config.cmake"
	umask 022; echo 'set(PACKAGE_VERSION $(VERSION))' | \
	  cat - common/packaging/version.cmake >"$(CMAKE_FOLDER)/contest-solvers-config-version.cmake"

uninstall: ## Remove them again
	rm -f $(foreach name,$(PROGRAMS),"$(DESTDIR)$(bindir)/$(name)$(EXE)" "$(DESTDIR)$(mandir)/man1/$(name).1") \
	  $(foreach header,$(HEADERS),"$(DESTDIR)$(includedir)/$(header)") "$(DESTDIR)$(libdir)/$(notdir $(LIBRARY))" \
	  "$(PKG_CONFIG_FOLDER)/contest-solvers.pc" "$(CMAKE_FOLDER)"/contest-solvers-config*.cmake
	rmdir "$(CMAKE_FOLDER)" $(foreach folder,wordgrid/puzzle wordgrid rps,"$(DESTDIR)$(includedir)/$(folder)") 2>/dev/null || true

# The bytes depend on nothing but the sources: not on their dates, owners, order or umask.
DIST := contest-solvers-$(VERSION)
TAR ?= tar
SOURCE_DATE_EPOCH ?= 946684800
dist: ## Pack the sources as build/contest-solvers-VERSION.tar.gz; needs GNU tar
	mkdir -p $(BUILD) && rm -f $(BUILD)/contest-solvers-*.tar.gz
	$(TAR) -cf $(BUILD)/$(DIST).tar --format=ustar --transform='s,^,$(DIST)/,' --sort=name --mtime=@$(SOURCE_DATE_EPOCH) \
	  --owner=0 --group=0 --numeric-owner --mode=a=rX,u+w,a-s \
	  Makefile README.md CHANGELOG.md .ci .clang-format .clang-tidy .gitignore common $(sort $(PROGRAMS)) docs inputs tests
	gzip -n $(BUILD)/$(DIST).tar

include tests/tests.mk

check: test ## The same as test

distclean: clean ## The same as clean

clean: ## Remove everything built
	rm -rf $(BUILD)

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-18s%s\n", $$1, $$2 }' Makefile tests/tests.mk

-include $(call files_in,$(OBJ),*.d)
