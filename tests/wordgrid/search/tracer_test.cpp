#include "wordgrid/search/tracer.h"

#include "tests/wordgrid/puzzles.h"

namespace wordgrid {
namespace {

using namespace support;

// Budgets are in steps, not in time, so these tests do not depend on the machine.
class Tracing {
 public:
  explicit Tracing(const Cells& cells) : grid_(written_grid_of(grid_text(cells)), false) {}

  Verdict operator()(const std::string& spelling, uint64_t steps = 2'000'000) {
    Word word;
    if (!grid_.alphabet().spell(spelling, word)) return Verdict::absent;
    const Verdict verdict = tracer_.trace(word, steps);
    EXPECT_TRUE(verdict != Verdict::found || is_path_of(grid_, tracer_.path(), spelling)) << spelling;
    return verdict;
  }

  // What the reasoning alone says, which a quick search would otherwise hide.
  bool reasoning_allows(const std::string& spelling) {
    Word word;
    if (!grid_.alphabet().spell(spelling, word)) return false;
    const LetterMap map(grid_);
    Candidates candidates(grid_, map, word);
    const Budget budget(pacer_, Budget::unlimited);
    return candidates.narrow(budget) &&
           !candidates.in_roomy_regions(candidates.rarest_position(), budget).empty();
  }

 private:
  Grid grid_;
  Pacer pacer_;
  Tracer tracer_{grid_, pacer_};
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
      ASSERT_EQ(trace(word, Budget::unlimited), expected ? Verdict::found : Verdict::absent)
          << seed << " " << word;
      ASSERT_TRUE(!expected || trace.reasoning_allows(word)) << seed << " " << word;
      ASSERT_NE(trace(word, random.below(200)), expected ? Verdict::absent : Verdict::found)
          << seed << " " << word;
    }
  }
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

TEST(Tracer, FindsLongWordsOfTwoLetters) {
  common::Random random(2);
  const Cells cells = random_cells(random, 100, 100, letters_of("АБ"));
  Tracing trace(cells);
  for (int i = 0; i < 100; ++i) ASSERT_EQ(trace(random_walk(random, cells, 30)), Verdict::found);
}

TEST(Tracer, GivesUpWhenTheBudgetIsSpent) {
  EXPECT_EQ(Tracing(three_rooms())(hard_word, 100'000), Verdict::undecided);
}

TEST(CellSet, NeighboursAreTheEightCellsAround) {
  for (const size_t side : {1U, 6U, 7U, 54U, 70U, 135U}) {
    const Grid grid(written_grid_of(grid_text(filled(side, "А"))), false);
    for (size_t i = 1; i <= side; ++i) {
      const Cell cell = grid.cell_at(i, side + 1 - i);
      std::vector<Cell> expected;
      for (const Cell step : grid.steps()) expected.push_back(cell + step);
      ASSERT_EQ(CellSet(cell).neighbours(grid.stride()).members(), expected);
    }
  }
}

}  // namespace
}  // namespace wordgrid
