// The files that go to a judge. `make test-submission` runs these.
#include "tests/support/folder.h"
#include "tests/wordgrid/puzzles.h"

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
      file_text(common::concat(std::getenv("SOLVER_BIN"), "/", GetParam(), "-entry.cpp"));
  const Lines lines = lines_of(source);
  EXPECT_GT(lines.size(), 100U);
  EXPECT_LE(source.size(), 65'536U);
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
  EXPECT_EQ(sorted(lines_of(folder.run("mv input.txt in; " + GetParam() + " <in").out)), expected());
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

INSTANTIATE_TEST_SUITE_P(Programs, EveryEntry, testing::Values("wordgrid", "rps", "drunkard"),
                         [](const auto& test) { return test.param; });

TEST(WordgridEntry, KeepsWindows1251AndRefusesOtherCodePages) {
  const std::string words = repeated("вода\nволна\nокно\nулица\n", 200) + "ёлка\nЁЛКА\n";
  const Folder folder({{"input.txt", common::windows_1251.encode("2\r\nЁл\r\nКА\r\n")},
                       {"words.txt", common::windows_1251.encode(words)}});
  EXPECT_EQ(folder.run("wordgrid").code, 0);
  EXPECT_EQ(folder.output(), common::windows_1251.encode("ёлка\n"));
  for (const common::CodePage& other : {common::koi8_r, common::cp866}) {
    folder.write("words.txt", other.encode(words));
    EXPECT_TRUE(has(folder.run("wordgrid").err, "words.txt: neither"));
  }
}

// Words of one size cannot fill a page, so their writes go behind a copy.
TEST(WordgridEntry, ManyPagesOfWordsReachALinkedFile) {
  common::Random random(1);
  const Cells cells = random_cells(random, 60, 60, letters_of("БВГДЕЖЗИЛМНПРСУФ"));
  std::string grid = "60\n";
  for (const Lines& row : cells) grid += text_of(row, "") + "\n";
  for (const size_t shortest : {3U, 8U}) {
    std::set<std::string> words;
    while (words.size() < 10'000) {
      const std::string word = random_walk(random, cells, shortest + random.next() % (9 - shortest));
      if (word.size() >= 2 * shortest) words.insert(word);
    }
    const Lines all(words.begin(), words.end());
    const Folder folder({{"input.txt", grid}, {"words.txt", text_of(all, "\nЯЯЯ\n")}, {"output.txt", ""}});
    EXPECT_EQ(folder.run("ln output.txt link; wordgrid").code, 0);
    EXPECT_EQ(sorted(lines_of(folder.read("link"))), all);
    EXPECT_TRUE(std::filesystem::equivalent(folder / "link", folder / "output.txt"));
    EXPECT_EQ(folder.names().size(), 4U);
  }
}

}  // namespace
