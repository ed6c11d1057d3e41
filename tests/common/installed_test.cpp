// The docs' C++ examples, built against the copy that `make test` installs in SOLVER_PREFIX.
#include "tests/support/folder.h"
#include "tests/support/testing.h"

namespace {

using namespace support;

// The page's first block of that language.
std::string block_of(const std::string& page, const std::string& language) {
  const std::string text = file_text(page);
  const std::string fence = "```" + language + "\n";
  const std::string rest = text.substr(text.find(fence)).substr(fence.size());
  return rest.substr(0, rest.find("```"));
}

// Where pkg-config is missing, its flags are written out.
constexpr const char* build_and_run = R"(
  export PKG_CONFIG_PATH="$SOLVER_PREFIX/lib/pkgconfig"
  flags="-I$SOLVER_PREFIX/include -L$SOLVER_PREFIX/lib -lcontest-solvers -pthread"
  if command -v pkg-config >/dev/null; then flags=$(pkg-config --cflags --libs contest-solvers); fi
  $(cat "$SOLVER_PREFIX/compiler") -std=c++17 -Wall -Wextra -Werror mine.cpp $flags -o mine && $SOLVER_RUNNER ./mine
)";

TEST(Installed, TheDocsExamplesPrintWhatTheDocsSay) {
  for (const std::string page : {"docs/boards.md", "docs/rps.md"}) {
    const Result result = Folder({{"mine.cpp", block_of(page, "cpp")}}).run(build_and_run);
    EXPECT_EQ(result.code, 0) << result.err;
    EXPECT_EQ(result.out, block_of(page, "text"));
  }
}

}  // namespace
