#include "wordgrid/search/board_solver.h"

#include <thread>

#include "common/text/counting.h"
#include "tests/wordgrid/puzzles.h"

namespace wordgrid {
namespace {

using namespace support;

// Solves each board in the trie and without one. Both must agree, with true paths.
class Boards {
 public:
  explicit Boards(const std::string& dictionary, const Rules& rules = {})
      : lines_(dictionary),
        index_(
            lines_.view(), rules, [] {}, 0),
        no_trie_(
            lines_.view(), rules, [] {}, SIZE_MAX) {}

  Lines solve(const std::string& text) {
    const WrittenGrid board = parse_grid(reader_of(text), index_.rules());
    const Grid grid = grid_from(board, index_.rules());
    const auto ignore = [](const SearchStatus& /*status*/) {};
    std::set<Lines> answers;
    for (BoardSolver& solver : solvers_) {
      Lines found;
      Tally tally;
      const auto add = [&](const Find& find) {
        found.emplace_back(find.spelling);
        tally.add(index_.rules().scoring, find.length);
        EXPECT_TRUE(spells(grid, *find.path, find.spelling)) << find.spelling;
      };
      solver.solve(board, true, add, ignore);
      EXPECT_EQ(solver.tally(board, ignore).score, tally.score);
      answers.insert(sorted(found));
    }
    EXPECT_EQ(answers.size(), 1U) << text;
    return *answers.begin();
  }

 private:
  common::PaddedText lines_;
  WordIndex index_;
  WordIndex no_trie_;
  BoardSolver solvers_[2] = {BoardSolver(index_), BoardSolver(no_trie_)};
};

TEST(BoardSolver, AgreesWithTheNaiveSearch) {
  // The last has more letters than there are codes.
  const std::vector<Lines> alphabets = {letters_of("ABCDEFG"), letters_of("АБВГДЕЁЖЗ"),
                                        letters_of("АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯẠŁЄあい字DFGJLN")};
  for (uint64_t seed = 0; seed < 18; ++seed) {
    common::Random random(seed);
    const Lines& letters = alphabets[seed % 3];
    Lines tiles = letters;
    if (seed / 3 % 3 > 0) {
      tiles.insert(tiles.end(), {"", letters[0] + letters.back(), letters[1] + "/" + letters.back()});
    }
    if (seed / 3 % 3 > 1) tiles.emplace_back("?");
    std::vector<Cells> boards;
    std::set<std::string> words;
    for (const size_t rows : {1U, 4U, 9U, 4U, 5U, 8U, 17U, 32U, 33U}) {
      const Cells& cells =
          boards.emplace_back(random_cells(random, rows, rows < 8 ? 2 + random.below(5) : 8, tiles));
      for (int i = 0; i < 50; ++i) {
        words.insert(
            with_choices_made(random, random_walk(random, cells, 1 + random.below(8), i % 3 == 0), letters));
      }
    }
    Lines entries(words.begin(), words.end());
    if (seed % 4 == 0) shuffle(random, entries);
    const bool diagonals = seed % 2 == 0;
    Boards solver(text_of(entries, seed % 5 == 0 ? " \r\n" : "\n"),
                  {.moves = diagonals ? Moves::all : Moves::sides});
    for (const Cells& cells : boards) {
      Lines expected;
      std::ranges::copy_if(words, std::back_inserter(expected), [&](const std::string& word) {
        return common::count_characters(word) >= 3 && reference::traceable(cells, word, diagonals);
      });
      ASSERT_EQ(solver.solve(grid_text(cells)), expected) << "seed " << seed;
    }
  }
}

// Such words pass cells that share a bit, and come back to cells that they have used.
TEST(BoardSolver, FollowsWordsThatRunFarOnBoardsOfEveryShape) {
  const Lines letters = letters_of("ABCDEFGHIJKLMNOP");
  const Lines tiles = {"AB", "BC", "CD", "DE", "EF", "FG", "GH", "HI", "I", "J/K"};
  common::Random random(1);
  const std::pair<size_t, size_t> shapes[] = {{1, 40}, {40, 1},  {2, 17},  {8, 8},   {9, 8},   {8, 9},
                                              {7, 15}, {12, 12}, {32, 32}, {3, 300}, {1000, 1}};
  for (const auto& [rows, columns] : shapes) {
    const Cells cells = random_cells(random, rows, columns, rows == 12 ? tiles : letters);
    std::set<std::string> words;
    for (int walk = 0; walk < 60; ++walk) {
      std::pair at = {random.next() % rows, random.next() % columns};
      std::pair<size_t, size_t> step;
      std::string word;
      for (int tries = 0; tries < 30; ++tries) {
        if (tries == 0 || random.below(8) == 0) {
          step = {random.below(3) - size_t{1}, random.below(3) - size_t{1}};
        }
        if (at.first + step.first >= rows || at.second + step.second >= columns) continue;
        at = {at.first + step.first, at.second + step.second};
        words.insert(word += with_choices_made(random, cells[at.first][at.second], letters));
      }
    }
    for (const Moves moves : {Moves::all, Moves::sides}) {
      const Lines list(words.begin(), words.end());
      const common::PaddedText lines(text_of(list));
      const WordIndex index(lines.view(), {.moves = moves});
      EXPECT_TRUE(TrieSearch(index.trie(false), index.rules()).search(written_grid_of(grid_text(cells))));
      EXPECT_FALSE(Boards(text_of(list), index.rules()).solve(grid_text(cells)).empty());
    }
  }
}

TEST(BoardSolver, FindsAWordAgainHoweverManyBoardsLater) {
  const common::PaddedText lines("КОТ\n");
  const WordIndex index(lines.view(), {});
  TrieSearch search(index.trie(false), {});
  const WrittenGrid boards[] = {written_grid_of("ЯЯ\nЯЯ"), written_grid_of("КО\nТЯ")};
  for (size_t gap = 250; gap < 260; ++gap) {
    for (size_t board = 0; board <= gap; ++board) {
      ASSERT_TRUE(search.search(boards[board == gap]));
      ASSERT_EQ(search.tally().words, size_t{board == gap});
    }
  }
}

TEST(BoardSolver, OtherThreadsGoOnWhileOneBuildsTheTrie) {
  const common::PaddedText lines(repeated("ТОК\nКОТ\n", 3000));
  const WrittenGrid board = written_grid_of("КО\nТЯ");
  size_t words_meanwhile = 0;
  const WordIndex index(
      lines.view(), {},
      [&] {
        std::thread([&] {
          words_meanwhile = BoardSolver(index).tally(board, [](const SearchStatus& /*status*/) {}).words;
        }).join();
      },
      1);
  EXPECT_FALSE(index.trie_for_board(false));
  EXPECT_TRUE(index.trie_for_board(false));
  EXPECT_EQ(words_meanwhile, 2U);
}

TEST(BoardSolver, PreparesOnlyTheTrieThatIsAskedFor) {
  const common::PaddedText lines("КОТ\n");
  for (const bool turkish : {false, true}) {
    const WordIndex index(lines.view(), {.turkish = turkish});
    BoardSolver(index).prepare(turkish);
    EXPECT_TRUE(index.trie_for_board(turkish));
    EXPECT_FALSE(index.trie_for_board(!turkish));
  }
}

TEST(BoardSolver, ReadsLettersAsTheRulesSay) {
  const std::string russian = "ёлка\nЕЛКА\nЁЛКА\nка\u0301л\nК-Л\nЕ\u0308Л\nЛЕ\xD0\n";
  EXPECT_EQ(Boards(russian).solve("ЁЛ\nКА"), sorted({"ёлка", "ка\u0301л"}));
  EXPECT_EQ(Boards(russian, {.min_length = 2, .fold_yo = true}).solve("ЕЛ\nКА"),
            sorted({"ёлка", "ка\u0301л", "Е\u0308Л"}));
  EXPECT_EQ(Boards("été\nete\ntête\n", {.fold_accents = true}).solve("ÈT\nEX"), Lines{"été"});
  EXPECT_EQ(Boards("quit\nqat\n", {.qu = true}).solve("QI\nTA"), Lines{"quit"});

  EXPECT_EQ(Boards("\u1100\u1169\u110B\u1163\u11BC\u110B\u1175\nשלום\n").solve("고양של\n이가םו"),
            sorted({"\u1100\u1169\u110B\u1163\u11BC\u110B\u1175", "שלום"}));

  Boards turkish("kir\nkır\nKIR\n");
  EXPECT_EQ(turkish.solve("KI\nRA"), Lines{"kir"});
  EXPECT_EQ(turkish.solve("KI\nRİ"), sorted({"kir", "kır"}));
  EXPECT_EQ(Boards("").solve("AB\nCD"), Lines());
}

TEST(BoardSolver, CanBeStoppedAtAnyStageOfBuildingTheTrie) {
  common::Random random(1);
  Lines words;
  for (const Lines& row : random_cells(random, 20'000, 6, letters_of("АБВГДЕЖЗ"))) {
    words.push_back(text_of(row, ""));
  }
  const common::PaddedText lines(text_of(words));
  size_t ticks = 0;
  size_t last_tick = 100;
  const WordIndex index(lines.view(), {}, [&] {
    if (++ticks == last_tick) throw common::Failure(common::exit_done, "stopped");
  });
  // Reading the lines takes 9 ticks, and each level about two.
  for (const size_t stop : {1U, 12U, 20U}) {
    ticks = 0;
    last_tick = stop;
    EXPECT_EQ(failure_of([&] { index.trie(false); }), "stopped") << stop;
  }
  EXPECT_GT(index.trie(false)->nodes().size(), words.size());
}

TEST(BoardSolver, GoesOnWithoutATrieThatDoesNotFitInMemory) {
  const common::PaddedText lines(repeated("ТОК\nКОТ\n", 1000));
  size_t tries = 0;
  const WordIndex index(
      lines.view(), {},
      [&] {
        ++tries;
        throw std::bad_alloc();
      },
      0);
  BoardSolver solver(index);
  for (int i = 0; i < 3; ++i) {
    EXPECT_EQ(solver.tally(written_grid_of("КО\nТЯ"), [](const SearchStatus& /*status*/) {}).words, 2U);
  }
  EXPECT_EQ(tries, 1U);
}

TEST(BoardSolver, DropsTheTrieForALargeBoardThatNeedsItsMemory) {
  common::Random random(1);
  const Cells cells = random_cells(random, 60, 60, letters_of("БВГДЕЖЗИЛМНПРСУФ"));
  const Lines words = pages_of_words(random, cells, 12, 14);
  const common::PaddedText lines(text_of(words));
  const WordIndex index(
      lines.view(), {}, [] {}, 0);
  BoardSolver solver(index);
  solver.tally(written_grid_of("КО\nТЯ"), [](const SearchStatus& /*status*/) {});
  Lines found;
  const auto add = [&](const Find& find) { found.emplace_back(find.spelling); };
  solver.solve(written_grid_of(grid_text(cells)), false, add, [&](const SearchStatus& /*status*/) {
    if (!found.empty() && index.trie(false)) throw std::bad_alloc();
  });
  EXPECT_TRUE(sorted(found) == words);
  EXPECT_FALSE(index.trie(false));
}

TEST(BoardSolver, GoesOnWhereTheTrieCannot) {
  const std::string long_word = repeated("Б", 128);
  Boards solver(text_of({repeated("А", 16), repeated("А", 17), "КОТ", long_word}));
  EXPECT_EQ(solver.solve(grid_text(filled(4, "А"))), Lines{repeated("А", 16)});
  EXPECT_EQ(solver.solve(grid_text(filled(4, "?"))), sorted({repeated("А", 16), "КОТ"}));
  EXPECT_EQ(solver.solve(grid_text(filled(2, repeated("Б", 32)))), Lines{long_word});
  EXPECT_EQ(solver.solve("КО\nТА"), Lines{"КОТ"});
}

}  // namespace
}  // namespace wordgrid
