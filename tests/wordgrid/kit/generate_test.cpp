#include <csignal>

#include "tests/support/folder.h"
#include "tests/wordgrid/puzzles.h"
#include "wordgrid/kit/planting.h"

namespace {

using namespace support;

class Generate : public testing::Test {
 protected:
  Result generate(const std::string& flags) const { return folder.run("wordgrid generate " + flags); }

  int score_of(const std::string& board, const std::string& flags = "") const {
    folder.write("input.txt", board);
    const std::string summary = folder.run("wordgrid -o - --summary " + flags).out;
    return std::stoi(summary.substr(summary.find(' ')));
  }

  static Cells cells_of(const std::string& board) {
    Cells cells;
    for (const std::string& row : lines_of(board.substr(board.find('\n') + 1))) {
      cells.push_back(letters_of(row));
    }
    return cells;
  }

  Folder folder{{{"words.txt", file_text("inputs/wordgrid/words.txt")}}};
};

TEST_F(Generate, RepeatsItsSeed) {
  EXPECT_EQ(generate("--size 20 --seed 1").out, file_text("inputs/wordgrid/grid-20x20.txt"));
  const Result picked = generate("--size 9");
  EXPECT_EQ(generate("--size 9 --seed" + picked.err.substr(picked.err.rfind(' '))).out, picked.out);
}

TEST_F(Generate, MakesRectangles) {
  folder.write("words.txt", "zz");
  EXPECT_EQ(generate("--size 2 --words words.txt").out, "2\nZZ\nZZ\n");
  EXPECT_EQ(generate("--size 2x3 --words words.txt").out, "2 3\nZZZ\nZZZ\n");
  for (const std::string size : {"0x2", "2x", "x", "2x2x2", "1x1001", "-1"}) {
    EXPECT_EQ(generate("--size " + size).code, 2) << size;
  }
}

TEST_F(Generate, PlantsWordsOrSaysWhyNot) {
  const Result tight = generate("--size 2 --contains кот --contains кит --moves sides");
  EXPECT_TRUE(reference::traceable(cells_of(tight.out), "КОТ", false));
  EXPECT_TRUE(reference::traceable(cells_of(tight.out), "КИТ", false));

  const Result none = generate("--size 2 --contains кошка");
  EXPECT_EQ(none.code, 1);
  EXPECT_EQ(none.out, "");
  EXPECT_TRUE(has(none.err, "\"КОШКА\" needs 5 cells, and a board of 2x2 has 4"));
  EXPECT_TRUE(has(generate("--size 2 --contains кот --contains лес").err, "found no way"));
  EXPECT_EQ(generate("--size 5 --contains 'к т'").code, 2);
  EXPECT_EQ(generate("--size 5 --contains qat --qu").code, 2);
  EXPECT_EQ(
      folder.run("wordgrid generate --size 1x3 --contains quit --qu | wordgrid show quit -i - --qu").code, 0);
  EXPECT_EQ(folder.run("wordgrid generate --size 2 --contains ılik | wordgrid show ılik -i -").code, 0);
}

// Each set of words comes from a board, and so has a way.
TEST(Planting, FindsAWayForWordsThatMustShareCells) {
  for (uint64_t seed = 0; seed < 20; ++seed) {
    common::Random random(seed);
    const Cells source = random_cells(random, 3, 4, letters_of("АБВГДЕЖЗ"));
    Lines words;
    std::vector<std::u16string> capitals;
    while (words.size() < 5) {
      capitals.push_back(wordgrid::capitals_of(words.emplace_back(random_walk(random, source, 6))));
    }
    wordgrid::Pacer pacer;
    const std::optional<wordgrid::Sketch> sketch =
        wordgrid::plant({3, 4}, capitals, {pacer, 10'000'000}, random);
    ASSERT_TRUE(sketch) << "seed " << seed;
    Cells cells(3);
    for (size_t i = 0; i < 12; ++i) cells[i / 4].push_back(common::to_utf8(sketch->letters[i]));
    for (const std::string& word : words) EXPECT_TRUE(reference::traceable(cells, word)) << "seed " << seed;
  }
}

TEST(Planting, GivesUpWhenItsBudgetIsSpent) {
  common::Random random(1);
  wordgrid::Pacer pacer;
  EXPECT_FALSE(wordgrid::plant({1, 3}, {u"КОТ", u"ОКТ"}, {pacer, 10'000}, random));
}

TEST_F(Generate, ImprovesAndKeepsPlantedWords) {
  const std::string flags = "--size 3x4 --words words.txt --contains ЩУП --moves sides --seed 1 --improve ";
  const std::string board = generate(flags + "15000").out;
  EXPECT_GT(score_of(board, "--moves sides"), 15 + score_of(generate(flags + "0").out, "--moves sides"));
  EXPECT_TRUE(reference::traceable(cells_of(board), "ЩУП", false));
  EXPECT_EQ(folder.run("SOLVER_SIMD=off wordgrid generate " + flags + "15000").out, board);
}

TEST_F(Generate, ImprovesUnderTheGivenScore) {
  folder.write("words.txt", "aaa\nbbb\nababa\n");
  EXPECT_EQ(score_of(generate("--size 1x6 --improve 40000 --seed 1").out), 6);
  EXPECT_EQ(score_of(generate("--size 1x6 --improve 40000 --seed 1 --score square").out), 5);
}

TEST_F(Generate, ReportsTheScoreOfEachImprovedBoard) {
  const Result result = generate("--size 3 --improve 500 --count 2 --seed 1");
  const size_t gap = result.out.find("---");
  EXPECT_EQ(result.err,
            common::concat("wordgrid: board 1 scores ", score_of(result.out.substr(0, gap)),
                           "\nwordgrid: board 2 scores ", score_of(result.out.substr(gap)), "\n"));
}

TEST_F(Generate, MakesBoardsWithSoManyWords) {
  const std::string rules = " --moves sides --min-length 4";
  for (const auto& [range, least, most] : {std::tuple("3-4", 3, 4), {"6", 6, 6}, {"1", 1, 1}}) {
    const std::string flags = common::concat("--size 4 --contains окно --seed 2 --word-count ", range, rules);
    const Result result = generate(flags + " --count 3 -o input.txt");
    EXPECT_EQ(result.err, "");
    EXPECT_TRUE(folder.read("input.txt").starts_with(generate(flags).out + "---\n"));
    const Lines summaries = lines_of(folder.run("wordgrid --summary -o -" + rules).out);
    EXPECT_EQ(summaries.size(), 3U);
    for (const std::string& line : summaries) {
      EXPECT_TRUE(std::stoi(line) >= least && std::stoi(line) <= most) << line;
    }
    EXPECT_EQ(std::ranges::count(lines_of(folder.run("wordgrid -o -" + rules).out), "ОКНО"), 3);
  }
  // Chance gives so large a board some words.
  EXPECT_EQ(score_of(generate("--size 8 --seed 1 --word-count 0").out), 0);
}

TEST_F(Generate, SaysWhyItHasNoBoardWithSoManyWords) {
  folder.write("words.txt", "кот\nток\n");
  const Result none = generate("--size 30 --seed 1 --word-count 5-6");
  EXPECT_EQ(none.code, 1);
  EXPECT_EQ(none.out + none.err, "wordgrid: found no board with 5-6 words; the nearest had 2\n");
  for (const std::string flags : {"7-6", "-6", "6-", "six", "6 --improve 1"}) {
    EXPECT_EQ(generate("--size 4 --word-count " + flags).code, 2);
  }
}

TEST_F(Generate, WarnsOfAPlantedWordThatSolvingWouldNotGive) {
  folder.write("words.txt", "ЕЛКА\nкот\nон\nété\n");
  const std::pair<std::string, std::string> cases[] = {
      {"КОТ", ""},
      {"ёлка --fold-yo", ""},
      {"он --min-length 2", ""},
      {"ёлка", "\"ёлка\": the dictionary has only \"ЕЛКА\"; with --fold-yo"},
      {"ete", "--fold-accents"},
      {"он", "fewer than 3 letters"},
      {"кит", "the dictionary lacks it"}};
  for (const auto& [flags, warning] : cases) {
    const Result result = generate("--size 4 --seed 1 -w words.txt --contains " + flags);
    EXPECT_EQ(result.code, 0);
    EXPECT_TRUE(warning.empty() ? result.err.empty() : has(result.err, warning)) << result.err;
  }
}

TEST_F(Generate, AnInterruptPrintsTheBestSoFar) {
  const pid_t process = folder.start("exec wordgrid generate --size 4 --improve 99999999999 2>started");
  // The seed is reported once the signal can be caught.
  ASSERT_TRUE(eventually([&] { return !folder.read("started").empty(); }));
  kill(process, SIGINT);
  const Result result = folder.wait(process);
  EXPECT_EQ(result.code, -SIGINT);
  EXPECT_EQ(lines_of(result.out).size(), 5U);
}

TEST_F(Generate, WritesSeveralBoards) {
  folder.write("words.txt", "кот\nток\n");
  for (const std::string flags : {"--size 4 --seed 3", "--size 3x4 --seed 3 --contains кот --improve 50"}) {
    EXPECT_EQ(generate(flags + " --count 3 -o input.txt").out, "");
    const std::string first = generate(flags).out + "---\n";
    EXPECT_TRUE(folder.read("input.txt").starts_with(first));
    EXPECT_FALSE(folder.read("input.txt").starts_with(first + first));
    EXPECT_EQ(lines_of(folder.run("wordgrid --summary -o -").out).size(), 3U);
  }
  EXPECT_EQ(generate("--size 4 -w words.txt -o words.txt").code, 2);
  EXPECT_EQ(folder.read("words.txt"), "кот\nток\n");
}

}  // namespace
