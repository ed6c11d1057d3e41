#include "wordgrid/search/trace/tracer.h"

#include "tests/wordgrid/puzzles.h"
#include "wordgrid/search/trace/hard/region.h"

namespace wordgrid {
namespace {

using namespace support;

constexpr uint64_t ample = uint64_t{1} << 40;

// Budgets are in steps, not in time, so these tests do not depend on the machine.
class Tracing {
 public:
  explicit Tracing(const Cells& cells, Moves moves = Moves::all) : grid_(grid_of(cells, {.moves = moves})) {}

  Verdict operator()(const std::string& spelling, uint64_t steps = 2'000'000) {
    Word word;
    if (!grid_.alphabet().spell(spelling, word)) return Verdict::absent;
    Verdict verdict = Verdict::undecided;
    for (uint64_t share = tuning::first_budget; verdict == Verdict::undecided && share / 4 < steps;
         share *= 4) {
      verdict = tracer_.attempt(word, std::min(share, steps));
    }
    EXPECT_TRUE(verdict != Verdict::found || spells(grid_, tracer_.path(), spelling)) << spelling;
    return verdict;
  }

  // What the hard search alone says, which the plain ones would otherwise hide.
  Verdict by_hard_search(const std::string& spelling) {
    Word word;
    if (!grid_.alphabet().spell(spelling, word) || reach_.follow(word) > 0) {
      return Verdict::absent;
    }
    Path path;
    const Verdict verdict = HardSearch(grid_, reach_).run(word, {pacer_, ample}, path);
    EXPECT_TRUE(verdict != Verdict::found || spells(grid_, path, spelling)) << spelling;
    return verdict;
  }

 private:
  Grid grid_;
  Pacer pacer_;
  Tracer tracer_{grid_, pacer_};
  ReachSets reach_{grid_, pacer_};
};

std::string as(size_t count) { return repeated("А", count); }

TEST(Tracer, AgreesWithTheNaiveSearchWhereLettersAreFew) {
  const std::vector<Lines> tile_sets = {
      {"A", "B"}, {"A", "A", "A", "B", ""}, {"A", "A", "B", "AB", "AA", ""}};
  for (uint64_t seed = 0; seed < 60; ++seed) {
    common::Random random(seed);
    const Cells cells = random_cells(random, 3 + seed % 2, 4, tile_sets[seed % 3]);
    Tracing trace(cells);
    for (int i = 0; i < 30; ++i) {
      const std::string word = random_walk(random, cells, 2 + random.below(9), i % 2 == 0);
      const bool expected = reference::traceable(cells, word);
      ASSERT_EQ(trace(word, ample), expected ? Verdict::found : Verdict::absent) << seed << " " << word;
      ASSERT_EQ(trace.by_hard_search(word), expected ? Verdict::found : Verdict::absent)
          << seed << " " << word;
      ASSERT_NE(trace(word, random.below(200)), expected ? Verdict::absent : Verdict::found)
          << seed << " " << word;
    }
  }
}

TEST(Tracer, AgreesWithTheNaiveSearchInRelatedGames) {
  const std::vector<Lines> tile_sets = {
      {"A", "B"}, {"A", "B", "A", "?", ""}, {"A", "B", "A/B", "B/C"}, {"A", "B", "AB", "?", "A/C", ""}};
  for (uint64_t seed = 0; seed < 80; ++seed) {
    common::Random random(seed);
    const Cells cells = random_cells(random, 3, 3 + random.below(2), tile_sets[seed % 4]);
    const bool diagonals = seed / 4 % 2 == 1;
    Tracing trace(cells, diagonals ? Moves::all : Moves::sides);
    for (int i = 0; i < 30; ++i) {
      const std::string walk = random_walk(random, cells, 2 + random.below(9), i % 2 == 0);
      const std::string word = with_choices_made(random, walk, letters_of("ABCZЯ"));
      const Verdict expected =
          reference::traceable(cells, word, diagonals) ? Verdict::found : Verdict::absent;
      ASSERT_EQ(trace(word, ample), expected) << seed << " " << word;
      ASSERT_EQ(trace.by_hard_search(word), expected) << seed << " " << word;
    }
  }
}

TEST(Tracer, CountsBlanksAmongTheLetters) {
  Cells cells = filled(6, "?");
  cells[0][0] = "А";
  EXPECT_EQ(Tracing(cells)(as(1) + repeated("Б", 35)), Verdict::found);
  EXPECT_EQ(Tracing(cells)(repeated("Б", 36)), Verdict::absent);
  EXPECT_EQ(Tracing(cells)(as(60)), Verdict::absent);
}

TEST(Tracer, SettlesRareLettersInASeaOfOne) {
  Cells cells = filled(100, "А");
  paint(cells, 0, 0, 2, "В");
  cells[0][0] = "Б";
  cells[50][50] = "Г";
  cells[10][90] = cells[90][10] = "Д";
  Tracing trace(cells);
  for (const std::string& word :
       {as(60) + "Б", as(40) + "ГАГ", as(40) + "ДАД", "Д" + as(30) + "Д", "Г" + as(30) + "Д"}) {
    EXPECT_EQ(trace(word), Verdict::absent) << word;
  }
  for (const std::string& word :
       {as(40) + "Г" + as(40), as(60) + "ВБ", "Д" + as(85) + "Д", "Г" + as(200) + "ВБ"}) {
    EXPECT_EQ(trace(word), Verdict::found) << word;
  }
}

TEST(Tracer, FillsARegionButNoMore) {
  Cells islands = filled(20, "Я");
  paint(islands, 0, 0, 6, "А");
  paint(islands, 10, 10, 6, "А");
  EXPECT_EQ(Tracing(islands)(as(36)), Verdict::found);
  EXPECT_EQ(Tracing(islands)(as(37)), Verdict::absent);
  EXPECT_EQ(Tracing(filled(5, "А"))(as(25)), Verdict::found);
  EXPECT_EQ(Tracing(filled(5, "А"))(as(26)), Verdict::absent);
  EXPECT_EQ(Tracing(filled(100, "А"))(as(10'000)), Verdict::found);
}

TEST(Tracer, FollowsASnakeThroughEveryCell) {
  common::Random random(1);
  const Cells cells = random_cells(random, 100, 100, letters_of("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"));
  std::string snake;
  for (size_t i = 0; i < 10'000; ++i) snake += cells[i / 100][i / 100 % 2 == 0 ? i % 100 : 99 - i % 100];
  EXPECT_EQ(Tracing(cells)(snake, 20'000'000), Verdict::found);
}

TEST(Tracer, AWordPastTheReachSetsTakesNoLongSearch) {
  common::Random random(1);
  const Cells cells = random_cells(random, 300, 300, letters_of("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"));
  Tracing trace(cells);
  const Lines& row = cells[290];
  const std::string word = text_of(Lines(row.begin(), row.begin() + 80), "");
  EXPECT_EQ(trace(word, tuning::first_budget), Verdict::found);
  EXPECT_EQ(trace(word + repeated("Ъ", 8), tuning::first_budget), Verdict::absent);
}

TEST(Tracer, FindsLongWordsOfTwoLetters) {
  common::Random random(2);
  const Cells cells = random_cells(random, 100, 100, letters_of("АБ"));
  Tracing trace(cells);
  for (int i = 0; i < 100; ++i) ASSERT_EQ(trace(random_walk(random, cells, 30)), Verdict::found);
}

TEST(Tracer, VisitsOnlyTwoOfThreeRoomsThatMeetInOneCell) {
  Cells cells = filled(13, "Я");
  for (const auto& [top, left] : {std::pair(0U, 0U), {0U, 7U}, {7U, 7U}}) paint(cells, top, left, 6, "А");
  cells[6][6] = "А";
  EXPECT_EQ(Tracing(cells)(as(74)), Verdict::absent);
  EXPECT_EQ(Tracing(cells)(as(60)), Verdict::found);
}

TEST(Tracer, TakesFewStepsWhereThePlainSearchDoes) {
  common::Random random(3);
  for (int round = 0; round < 20; ++round) {
    const Cells cells = random_cells(random, 8, 8, {"Б", "Б", "Б", "Б", "А", "ББ", "БББ", "В"});
    std::string word = text_of(cells[0], "");
    for (size_t row = 1; row < 5; ++row) word += cells[row][7];
    EXPECT_EQ(Tracing(cells)(word, 100'000), Verdict::found) << round;
  }
}

TEST(Tracer, GivesUpWhenTheBudgetIsSpent) {
  EXPECT_EQ(Tracing(chessboard())(hard_word, 100'000), Verdict::undecided);
}

TEST(Regions, NoPathIsLongerThanTheBound) {
  for (uint64_t seed = 0; seed < 60; ++seed) {
    common::Random random(seed);
    const Cells cells = random_cells(random, 4, 5, {"А", "", ""});
    if (std::ranges::count(cells[0], "А") == 0) continue;
    const Grid grid = grid_of(cells);
    const CellSet usable = CellsByLetter(grid).with(1);
    Regions regions(grid, usable);
    size_t bound = 0;
    for (const Cell cell : usable.members()) {
      bound = std::max(bound, regions.take(cell).most_letters_on_a_path);
    }
    EXPECT_FALSE(reference::traceable(cells, as(bound + 1))) << seed;
  }
}

TEST(CellSet, NeighboursAreTheEightCellsAround) {
  for (const size_t side : {1U, 6U, 7U, 54U, 70U, 135U, 300U}) {
    const Grid grid = grid_of(filled(side, "А"));
    for (size_t i = 1; i <= side; ++i) {
      const Cell cell = grid.cell_at(i, side + 1 - i);
      std::vector<Cell> expected;
      for (const Cell step : grid.steps()) expected.push_back(cell + step);
      CellSet one(grid);
      CellSet around = one;
      one.insert(cell);
      around.assign_neighbours(one);
      ASSERT_EQ(around.members(), expected);
    }
  }
}

}  // namespace
}  // namespace wordgrid
