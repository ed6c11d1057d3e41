// The files that go to a judge.
#include "tests/support/folder.h"
#include "tests/support/testing.h"

namespace {

using namespace support;

class EveryEntry : public testing::TestWithParam<std::string> {
 protected:
  static std::string sample(const std::string& name) {
    return file_text("inputs/" + GetParam() + "/" + name);
  }
  static Lines expected() { return sorted(lines_of(sample("expected.txt"))); }

  Folder folder{
      {{"input.txt", sample("input.txt")}, {"words.txt", sample("words.txt")}, {"output.txt", "OLD\n"}}};
};

TEST_P(EveryEntry, IsSmallAndReadable) {
  const std::string source =
      file_text(common::concat(std::getenv("SOLVER_SOURCES"), "/", GetParam(), "-entry.cpp"));
  const Lines lines = lines_of(source);
  EXPECT_GT(lines.size(), 100U);
  // A web form sends CRLF.
  EXPECT_LE(source.size() + lines.size(), 40U * 1024);
  EXPECT_TRUE(GetParam() == "wordgrid" || lines.size() <= 300) << lines.size();
  EXPECT_TRUE(std::ranges::all_of(source, common::is_ascii));
  EXPECT_LE(std::ranges::max(lines, {}, &std::string::size).size(), 120U);
  EXPECT_LE(std::ranges::count_if(lines, [](const std::string& line) { return line.starts_with("#define"); }),
            12);
}

TEST_P(EveryEntry, SolvesItsSampleInSilence) {
  for (const std::string& text :
       {sample("input.txt"), "\uFEFF" + text_of(lines_of(sample("input.txt")), "\r\n")}) {
    folder.write("input.txt", text);
    const Result result = folder.run(GetParam());
    EXPECT_EQ(result.code, 0);
    EXPECT_EQ(result.out + result.err, "");
    EXPECT_EQ(sorted(lines_of(folder.output())), expected());
  }
}

TEST_P(EveryEntry, UsesTheStandardStreamsIfThereIsNoInputFile) {
  // Windows ends the lines of a standard stream with CRLF.
  const Result result = folder.run("mv input.txt in; " + GetParam() + " <in | tr -d '\\r'");
  EXPECT_EQ(sorted(lines_of(result.out)), expected());
  EXPECT_EQ(folder.output(), "OLD\n");
}

TEST_P(EveryEntry, RefusesOtherInputInOneLine) {
  for (const std::string& text : Lines{"", "?\n", "2\nАБ\nВ\n", std::string("5\0\n\0", 4)}) {
    folder.write("input.txt", text);
    const Result result = folder.run(GetParam());
    EXPECT_EQ(result.code, 1);
    EXPECT_TRUE(result.err.starts_with("input.txt") && lines_of(result.err).size() == 1) << result.err;
    EXPECT_EQ(folder.output(), "");
  }
}

// The largest grid, and for the others a text without end.
TEST_P(EveryEntry, SaysWhenMemoryRunsOut) {
  folder.write("in", "1000\n" + repeated(repeated("Я", 1000) + "\n", 1000));
  const std::string text = GetParam() == "wordgrid" ? "cat in" : "yes";
  const Result result = folder.run("rm input.txt; " + text + " | (ulimit -v 20000; " + GetParam() + ")");
  EXPECT_EQ(result.code, 1);
  EXPECT_TRUE(result.err.ends_with("needs more memory than there is\n")) << result.err;
}

INSTANTIATE_TEST_SUITE_P(Programs, EveryEntry, testing::Values("wordgrid", "rps", "drunkard"),
                         [](const auto& test) { return test.param; });

}  // namespace
