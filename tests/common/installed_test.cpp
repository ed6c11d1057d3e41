// The copy that `make test` installs in SOLVER_PREFIX.
#include "common/cli/program.h"
#include "tests/support/docs.h"
#include "tests/support/testing.h"
#include "tests/wordgrid/puzzles.h"

namespace {

using namespace support;

// Where pkg-config is missing, its flags are written out.
constexpr const char* build_and_run = R"(
  export PKG_CONFIG_PATH="$SOLVER_PREFIX/lib/pkgconfig"
  flags="-I$SOLVER_PREFIX/include -L$SOLVER_PREFIX/lib -lcontest-solvers -pthread"
  if command -v pkg-config >/dev/null; then flags=$(pkg-config --cflags --libs contest-solvers); fi
  $(cat "$SOLVER_PREFIX/compiler") -std=c++17 -Wall -Wextra -Werror mine.cpp $flags -o mine && $SOLVER_RUNNER ./mine
)";

TEST(Installed, TheDocsExamplesPrintWhatTheDocsSay) {
  for (const std::string page : {"docs/library.md", "docs/rps.md"}) {
    const Result result = Folder({{"mine.cpp", block_of(page, "cpp")}}).run(build_and_run);
    EXPECT_EQ(result.code, 0) << result.err;
    EXPECT_EQ(result.out, block_of(page, "text"));
  }
}

TEST(Installed, TheDocsFunctionsForAServerWork) {
  const std::string page = "docs/library.md";
  const std::string source =
      common::concat("#include <chrono>\n#include <iostream>\n#include \"wordgrid/wordgrid.h\"\n",
                     block_of(page, "cpp", "## In a server"), block_of(page, "cpp", "takes too long"), R"(
      int main() {
        std::string words;
        for (int i = 0; i < 64; ++i) words += std::string{"abcd"[i / 16], "abcd"[i / 4 % 4], "abcd"[i % 4], '\n'};
        const wordgrid::Lexicon lexicon(words);
        uint64_t seed = 0;
        std::cout << deal(lexicon, seed).size() << ' ' << points_within_a_second(lexicon, "abc");
      })");
  const Result result = Folder({{"mine.cpp", source}}).run(build_and_run);
  EXPECT_EQ(result.out, "4 6") << result.err;
}

TEST(Installed, CMakeLinksAMovedCopyIntoASharedObject) {
  const Folder folder({{"game.cpp", block_of("docs/library.md", "cpp")},
                       {"CMakeLists.txt", block_of("docs/library.md", "cmake")}});
  if (folder.run("command -v cmake").code != 0) GTEST_SKIP() << "cmake is not installed";
  const Result result = folder.run(R"(
    cp -R "$SOLVER_PREFIX" moved
    export CXX="`cat moved/compiler`" MAKEFLAGS=
    cmake -B b -DCMAKE_PREFIX_PATH="$PWD/moved" && cmake --build b --verbose)");
  EXPECT_EQ(result.code, 0) << result.err;
  EXPECT_TRUE(has(result.out, "moved/include") && has(result.out, "moved/lib/libcontest-solvers.a"));
}

TEST(Installed, CMakeHonoursExactVersionsAndRanges) {
  const std::string version(common::version);
  const std::pair<std::string, bool> requests[] = {{"", true},
                                                   {"1.2", true},
                                                   {"99", false},
                                                   {version + " EXACT", true},
                                                   {"1.2 EXACT", false},
                                                   {"1.2...<2", false},
                                                   {"1.2...99", true},
                                                   {"1.2..." + version, true},
                                                   {"1.2...<" + version, false},
                                                   {"98...99", false}};
  std::string script = "cmake_minimum_required(VERSION 3.19)\nproject(game CXX)\n";
  std::string expected;
  for (const auto& [request, is_found] : requests) {
    script += common::concat("find_package(contest-solvers ", request,
                             " QUIET)\nmessage(${contest-solvers_FOUND})\n");
    expected += is_found ? "1\n" : "0\n";
  }
  const Folder folder({{"CMakeLists.txt", script}});
  if (folder.run("command -v cmake").code != 0) GTEST_SKIP() << "cmake is not installed";
  EXPECT_EQ(folder.run(R"(MAKEFLAGS= cmake -B b -DCMAKE_PREFIX_PATH="$SOLVER_PREFIX")").err, expected);
}

// Each template finds the easy words, and is still searching for the hard one when its time is up.
TEST(Installed, TheEntrantsTemplatesLoseNoWordToTheClock) {
  Cells cells = filled(13, "А");
  std::ranges::copy(Lines{"К", "О", "Т"}, cells[0].begin());
  const Folder folder({{"input.txt", contest_text(cells)},
                       {"words.txt", text_of({"КО", "КОТ", "КОТ", "КОК", "ТОК", repeated("А", 40) + "Я"})},
                       {"mine.py", block_of("docs/contest.md", "python")},
                       {"mine.cpp", block_of("docs/contest.md", "cpp")}});
  ASSERT_EQ(folder.run(R"($(cat "$SOLVER_PREFIX/compiler") -std=c++17 mine.cpp -o mine)").err, "");
  for (const std::string entrant : {"mine", "mine.py"}) {
    if (entrant == "mine.py" && folder.run("command -v python3").code != 0) {
      GTEST_SKIP() << "python3 is not installed";
    }
    for (const std::string grace : {"0", "10"}) {
      // The limit doubles until the entrant has had time to start.
      std::string row;
      for (double limit = 0.2; limit < 30 && !has(row, R"("score": 6,)"); limit *= 2) {
        row = folder
                  .run(common::concat(
                      "wordgrid judge --grid input.txt --interpreter .py=python3 --strict --json --grace ",
                      grace, " --time-limit ", common::decimal(limit, 1), " ", entrant))
                  .out;
      }
      EXPECT_TRUE(has(row, R"("disqualified": false, "score": 6,)") && has(row, R"("timed_out": true)"))
          << row;
    }
  }
}

TEST(Installed, TheManualPagesHaveEveryFlag) {
  const Folder folder;
  for (const std::string command :
       {"wordgrid", "wordgrid judge", "wordgrid show", "rps", "drunkard", "drunkard census"}) {
    const std::string name = command.substr(0, command.find(' '));
    const std::string page =
        folder.run(R"(sed 's/\\&//; s/\\-/-/g' "$SOLVER_PREFIX"/share/man/man1/)" + name + ".1").out;
    EXPECT_TRUE(has(page, ".B \"" + command + " [OPTION]..."));
    const Lines terms =
        lines_of(folder.run(command + " --help | sed -n 's/ *$//; s/^  -/-/p' | sed 's/  .*//'").out);
    EXPECT_GT(terms.size(), 3U);
    for (const std::string& term : terms) EXPECT_TRUE(has(page, ".TP\n.B \"" + term + "\"\n"));
  }
}

}  // namespace
