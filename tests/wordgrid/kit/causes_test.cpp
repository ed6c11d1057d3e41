// What `check` says of a wrong word.
#include "wordgrid/kit/causes.h"

#include "tests/support/folder.h"
#include "tests/wordgrid/puzzles.h"

namespace wordgrid {
namespace {

using namespace support;

TEST(Causes, NameEachDifferenceFromTheDictionary) {
  DictionaryReader reader(
      reader_of("Окно\nОКНО\nЕЛКА\nмёд\nЙОД\nво\u0301рон\ncafe\nété\nCOP\nılık\nКТО-ТО\n"), 0, {});
  const Dictionary dictionary(reader);
  const std::pair<std::string, std::string> cases[] = {
      {"окно", "\"Окно\" in case"},
      {"ОКНО ", "\"ОКНО\" in a space"},
      {"ОК\u00A0НО", "\"ОКНО\" in a space"},
      {"\uFEFFОКНО", "\"ОКНО\""},
      {"Oкно", "\"Окно\" in a Latin O"},
      {"OКНO", "\"ОКНО\" in a Latin O"},
      {"CОP", "\"COP\" in a Cyrillic О"},
      {"ЁЛКА", "\"ЕЛКА\" in Ё for Е"},
      {"мед", "\"мёд\" in е for ё"},
      {"И\u0306ОД", "\"ЙОД\" in a separate accent"},
      {"О\u0301КНО", "\"ОКНО\" in a separate accent"},
      {"ворон", "\"во\u0301рон\" in a separate accent"},
      {"воро\u0301н", "\"во\u0301рон\" in a separate accent"},
      {"cafe\u0301", "\"cafe\" in a separate accent"},
      {"ILIK", "\"ılık\" in case"},
      {"\tёлкa\u0301", "\"ЕЛКА\" in case, a space, ё for Е, a Latin a and a separate accent"}};
  for (const auto& [word, cause] : cases) {
    EXPECT_EQ(why_not_in_dictionary(word, dictionary, {}), "differs from the dictionary's " + cause);
  }
  for (const char* word : {"ОКНА", "ete", "ИОД", "ОКНО,", "кто-то", "\u0301"}) {
    EXPECT_EQ(why_not_in_dictionary(word, dictionary, {}), "is not in the dictionary") << word;
  }
  EXPECT_TRUE(has(why_not_in_dictionary("ete", dictionary, {.fold_accents = true}), "\"été\" in e for é"));
}

TEST(Causes, AnyMixOfSlipsHasACause) {
  const Lines pieces = {"е", "Е", "ё",      "e",      "E",      "ë", "и",      "й",      "i",
                        "İ", "ı", "\u0308", "\u0301", "\u0306", " ", "\u1100", "\u1169", "고"};
  common::Random random(1);
  const auto random_text = [&] {
    return text_of(random_cells(random, 1, 1 + random.below(4), pieces)[0], "");
  };
  for (int round = 0; round < 300; ++round) {
    DictionaryReader reader(reader_of(text_of({random_text(), random_text(), random_text()})), 0,
                            {.form = WordsForm::plain});
    const Dictionary dictionary(reader);
    for (int i = 0; i < 100; ++i) {
      const std::string text = random_text();
      if (dictionary.has_spelling(text)) continue;
      const std::string cause = why_not_in_dictionary(text, dictionary, {.fold_accents = round % 2 == 0});
      ASSERT_TRUE(has(cause, " in ")) << text;
    }
  }
}

TEST(Causes, SayWhatKeepsAWordOutOfTheGrid) {
  const std::tuple<std::string, std::string, std::string> cases[] = {
      {example_grid, "слово", ", which lacks the letter \"с\""},
      {example_grid, "ОК-НО", ": it has a sign that is no letter"},
      {example_grid, "ДОВОД", ": it would use a cell twice"},
      {example_grid, "корова", ": only \"коров\" can be traced"},
      {example_grid, "ВВОД", ": only \"В\" can be traced"},
      {example_grid, "ДОВОДЖ", ": only \"ДОВ\" can be traced"},
      {"аб", repeated("аб", 40), ": it would use a cell twice"},
      {"1 4\nаб.в", repeated("аб", 40) + "в", ": only \"аб\" can be traced"},
      {"??.", "кот", ": it would use a cell twice"},
      {"?.к", "кот", ": only \"к\" can be traced"},
      {"1 3\nA THE N", "athena", ": only \"athen\" can be traced"},
      {"1 3\nA THE N", "hat", ""}};
  for (const auto& [board, word, cause] : cases) {
    EXPECT_EQ(why_not_in_grid(word, grid_from(written_grid_of(board), {})), "is not in the grid" + cause)
        << word;
  }
}

// A word can be traced with a cell used twice if every letter touches the next.
bool has_naive_walk(const Cells& cells, size_t row, size_t column, std::string_view word, bool diagonals) {
  const size_t size =
      row < cells.size() && column < cells[0].size() ? reference::bytes_spelled(cells[row][column], word) : 0;
  bool found = size == word.size();
  for (size_t i = 0; size > 0 && i < 9 && !found; ++i) {
    found = i != 4 && (diagonals || i % 2 == 1) &&
            has_naive_walk(cells, row + i / 3 - 1, column + i % 3 - 1, word.substr(size), diagonals);
  }
  return found;
}

TEST(Causes, AgreeWithTheNaiveSearch) {
  common::Random random(1);
  for (int round = 0; round < 1500; ++round) {
    const bool diagonals = round % 2 == 0;
    Cells cells = random_cells(
        random, 3, 3, round % 3 == 0 ? Lines{"A", "B", "C", "AB", "", "?", "A/C"} : Lines{"A", "B", "C"});
    cells[0] = {"A", "B", "C"};
    const std::string word = text_of(random_cells(random, 1, 3 + random.below(6), {"A", "B", "C"})[0], "");
    if (reference::traceable(cells, word, diagonals)) continue;
    size_t length = word.size();
    while (length > 0 && !reference::traceable(cells, word.substr(0, length), diagonals)) --length;
    bool has_walk = false;
    for (size_t cell = 0; cell < 9; ++cell) {
      has_walk |= has_naive_walk(cells, cell / 3, cell % 3, word, diagonals);
    }
    const std::string cause =
        why_not_in_grid(word, grid_of(cells, {.moves = diagonals ? Moves::all : Moves::sides}));
    ASSERT_TRUE(has(cause, has_walk ? "twice" : common::concat("only \"", word.substr(0, length), "\"")))
        << grid_text(cells) << word;
  }
}

class Appeal : public testing::Test {
 protected:
  Result explain(const std::string& answer) const {
    folder.write("output.txt", answer);
    return folder.run("wordgrid check input.txt output.txt words.txt report --explain");
  }

  Folder folder{{{"input.txt", example_grid}, {"words.txt", "ВО\nВОРОН\nКОРОВА\nОКНО\n"}}};
};

TEST_F(Appeal, ExplainListsEveryFaultAndTheFirstCounts) {
  const Result result =
      explain(text_of({"В\xD0", repeated("Я", 300'000), "ОКНО", "КОРОВА", "ВОРОН", "ВОРОН"}));
  const Lines lines = lines_of(result.out);
  ASSERT_EQ(lines.size(), 4U) << result.out;
  EXPECT_EQ(result.code, 2);
  EXPECT_TRUE(lines[0].starts_with("unreadable: line 1: ") && folder.read("report") == lines[0]);
  EXPECT_TRUE(lines[1].starts_with("wrong: line 2: ") && lines[2].starts_with("wrong: line 4: "));
  EXPECT_EQ(lines[3], "wrong: line 6: \"ВОРОН\" repeats line 5");
  EXPECT_EQ(explain("ОКНО").out, "ok 1 word, score 4\n");
}

TEST_F(Appeal, ExplainStopsAfterAHundred) {
  EXPECT_EQ(lines_of(explain(repeated("ЯЯЯ\n", 100) + "ОКНО\n").out).size(), 100U);
  const Lines lines = lines_of(folder.run("yes ЯЯЯ | wordgrid check input.txt - words.txt --explain").out);
  ASSERT_EQ(lines.size(), 101U);
  EXPECT_TRUE(lines[99].starts_with("wrong: line 100: ") && has(lines[100], "more"));
}

TEST_F(Appeal, ExplainLeavesOutAHardWordOnceAnotherIsWrong) {
  folder.write("input.txt", grid_text(chessboard()));
  folder.write("words.txt", text_of({hard_word, "ТКО"}));
  const Lines lines = lines_of(explain(text_of({hard_word, "ТКО", "ЯЯЯ"})).out);
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_TRUE(has(lines[0], "line 2: ") && has(lines[1], "line 3: "));
}

}  // namespace
}  // namespace wordgrid
