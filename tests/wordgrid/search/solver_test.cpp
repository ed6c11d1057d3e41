#include "wordgrid/search/solver.h"

#include "tests/wordgrid/puzzles.h"
#include "wordgrid/search/trace/tracer.h"

namespace wordgrid {
namespace {

using namespace support;

void ignore_tick(const SearchStatus& /*status*/) {}

// Also checks every path.
Lines solve(const std::string& grid_text, const std::string& dictionary, const Rules& rules = {}) {
  const Grid grid = grid_from(written_grid_of(grid_text), rules);
  const common::PaddedText padded(dictionary);
  Lines found;
  const auto add = [&](const Find& find) {
    found.emplace_back(find.spelling);
    EXPECT_TRUE(spells(grid, *find.path, find.spelling)) << find.spelling;
  };
  Solver solver(grid, {3, true}, add, ignore_tick);
  solver.search(padded.view());
  solver.finish();
  return sorted(found);
}

TEST(Solver, AgreesWithTheNaiveSearch) {
  const std::vector<Lines> alphabets = {letters_of("АБВГ"), letters_of("ЕЁИЙЯРСТ"),
                                        letters_of("ABCDEFGHIJKL"), letters_of("QÉЖẠŁЄ")};
  for (uint64_t seed = 0; seed < 90; ++seed) {
    common::Random random(seed);
    const Lines& letters = alphabets[seed % alphabets.size()];
    const Cells cells = random_cells(random, 1 + random.below(7), 2 + random.below(12), letters);
    Lines words = sorted(random_words(random, cells, letters, 12));
    if (seed % 3 == 0) shuffle(random, words);
    const std::string dictionary =
        text_of(words, pick(random, Lines{"\n", "\n", "\r\n", "\r", " \n", "\n\n\t"}));
    ASSERT_EQ(solve(grid_text(cells), dictionary), naive_answer(cells, words)) << "seed " << seed;
  }
}

TEST(Solver, LongWordsAgreeWithTheNaiveSearch) {
  const Lines letters = letters_of("АБВГДЕЖЗИКЛМНОПРСТУФ");
  for (uint64_t seed = 0; seed < 6; ++seed) {
    common::Random random(seed);
    const Cells cells = random_cells(random, 3 + 5 * seed, 70 - 10 * seed, letters);
    Lines words = random_words(random, cells, letters, 90);
    for (const Lines& row : cells) words.push_back(text_of(row, ""));
    std::ranges::sort(words);
    ASSERT_EQ(solve(grid_text(cells), text_of(words)), naive_answer(cells, words)) << "seed " << seed;
  }
}

// Reach sets end within these words, perhaps in the middle of a tile. Each word also has a near miss.
TEST(Solver, LongWordsThroughTilesAndChoicesAgreeWithTheNaiveSearch) {
  const Lines letters = letters_of("АБВГДЕЖЗИКЛМНОПРСТУФ");
  for (uint64_t seed = 0; seed < 9; ++seed) {
    common::Random random(seed);
    Lines tiles = letters;
    if (seed % 3 > 0) tiles.insert(tiles.end(), {"АБ", "ВГДЕЖ", "ЗИК", seed % 3 == 1 ? "ЛМ" : "Л/М"});
    const Cells cells = random_cells(random, 30, 30, tiles);
    Lines words;
    for (int i = 0; i < 60; ++i) {
      const std::string walk = random_walk(random, cells, 35 + random.below(40), i % 4 == 0);
      words.push_back(with_choices_made(random, walk, letters));
      words.push_back(words.back() + pick(random, letters));
    }
    ASSERT_EQ(solve(grid_text(cells), text_of(sorted(words))), naive_answer(cells, words)) << "seed " << seed;
  }
}

// Flood keeps eight steps of a path in one number, and gives up after 16 letters.
TEST(Solver, SeesALongPathCrossItself) {
  const Lines letters = letters_of("АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШ");
  for (uint64_t seed = 0; seed < 10; ++seed) {
    common::Random random(seed);
    const Cells cells = random_cells(random, 6, 6, letters);
    Lines words;
    for (uint32_t i = 0; i < 300; ++i) {
      // A step back onto a cell of the path, from any distance, is among these.
      const std::string stem = random_walk(random, cells, 6 + i % 13);
      for (const std::string& last : letters_of(stem)) words.push_back(stem + last);
      words.push_back(stem);
    }
    ASSERT_EQ(solve(grid_text(cells), text_of(sorted(words))), naive_answer(cells, words)) << "seed " << seed;
  }
}

TEST(Solver, AlphabetsOfAnySizeAgreeWithTheNaiveSearch) {
  Lines letters = letters_of("ЁЄІЇҐЎЂЈЉЊЋЏЃЌЅ");
  for (char32_t code = U'А'; code <= U'Я'; ++code) letters.push_back(common::to_utf8(code));
  for (char32_t code = U'À'; code <= U'Ö'; ++code) letters.push_back(common::to_utf8(code));
  for (char32_t code = 'A'; code <= 'Z'; ++code) letters.push_back(common::to_utf8(code));
  for (const std::ptrdiff_t count : {33, 47, 60, 61, 64, 70, 96}) {
    common::Random random(static_cast<uint64_t>(count));
    const Lines some(letters.begin(), letters.begin() + count);
    const Cells cells = random_cells(random, 24, 24, some);
    Lines words = sorted(random_words(random, cells, some, 8));
    if (count % 2 == 0) shuffle(random, words);
    ASSERT_EQ(solve(grid_text(cells), text_of(words)), naive_answer(cells, words)) << count << " letters";
  }
}

// A large grid is flooded a band of rows at a time, and paths leave their band.
TEST(Solver, FindsWordsAcrossTheRowsOfALargeGrid) {
  common::Random random(1);
  const Cells cells = random_cells(random, 400, 300, letters_of("БВГДЕЖЗИЛМНПРСУФ"));
  std::set<std::string> present;
  Lines words;
  for (size_t row = 0; row + 16 <= cells.size(); ++row) {
    std::string down;
    std::string up;
    for (size_t i = 0; i < 16; ++i) {
      down += cells[row + i][row % 300];
      up += cells[row + 15 - i][row % 280 + i];
    }
    present.insert({down, up});
    words.insert(words.end(), {down, up, down + "Я"});
  }
  EXPECT_EQ(solve(grid_text(cells), text_of(sorted(words))), Lines(present.begin(), present.end()));
}

TEST(Solver, CrowdedGridsAgreeWithTheNaiveSearch) {
  const Lines letters = letters_of("АААААААББВГ");
  for (uint64_t seed = 0; seed < 4; ++seed) {
    common::Random random(seed);
    Cells cells = random_cells(random, 30, 30, letters);
    if (seed % 2 == 0) cells.assign(30, cells[0]);
    const Lines words = sorted(random_words(random, cells, letters_of("АБВГ"), 4));
    ASSERT_EQ(solve(grid_text(cells), text_of(words)), naive_answer(cells, words)) << "seed " << seed;
  }
}

TEST(Solver, TilesAndHolesAgreeWithTheNaiveSearch) {
  const Lines tiles = {"A", "B", "C", "A", "B", "AB", "BA", "AAC", ""};
  for (uint64_t seed = 0; seed < 40; ++seed) {
    common::Random random(seed);
    const Cells cells = random_cells(random, 2 + random.below(4), 2 + random.below(4), tiles);
    const Lines words = sorted(random_words(random, cells, letters_of("ABC"), 8));
    ASSERT_EQ(solve(grid_text(cells), text_of(words)), naive_answer(cells, words)) << "seed " << seed;
  }
}

TEST(Solver, ManyTilesAgreeWithTheNaiveSearch) {
  Lines tiles = letters_of("АБВГДЕЖЗИКЛМНОП");
  const Lines letters = tiles;
  tiles.insert(tiles.end(), {"АБ", "БА", "АБВ", "ГГ", "ДЕД", "ОẠ", "ẠК", ""});
  for (uint64_t seed = 0; seed < 30; ++seed) {
    common::Random random(seed);
    const Cells cells = random_cells(random, 2 + random.below(4), 3 + random.below(20), tiles);
    Lines words = random_words(random, cells, letters, 14);
    for (const Lines& row : cells) {
      std::string word;
      for (const std::string& letter : letters_of(text_of(row, ""))) words.push_back(word += letter);
    }
    seed % 3 == 0 ? shuffle(random, words) : void(std::ranges::sort(words));
    ASSERT_EQ(solve(grid_text(cells), text_of(words)), naive_answer(cells, words)) << "seed " << seed;
  }
}

TEST(Solver, RelatedGamesAgreeWithTheNaiveSearch) {
  const Lines letters = letters_of("АБВГДЕЖЗИКЛМZẠ");
  const std::vector<Lines> extras = {
      {}, {"?"}, {"А/Б", "В/М/Ạ"}, {"?", "А/Г", "АБ", ""}, {"?", "АБ", "БА", "ВГ", "ДЕД"}};
  for (uint64_t seed = 0; seed < 60; ++seed) {
    common::Random random(seed);
    Lines tiles = letters_of("АБВГДЕЖЗИКЛ");
    tiles.insert(tiles.end(), extras[seed % 5].begin(), extras[seed % 5].end());
    const Cells cells =
        random_cells(random, 1 + random.below(6), seed % 7 == 0 ? 70 : 2 + random.below(6), tiles);
    Lines words = sorted(random_words(random, cells, letters, 7));
    if (seed % 3 == 0) shuffle(random, words);
    const bool diagonals = seed % 2 == 1;
    ASSERT_EQ(solve(grid_text(cells), text_of(words), {.moves = diagonals ? Moves::all : Moves::sides}),
              naive_answer(cells, words, diagonals))
        << "seed " << seed;
  }
}

// The block of blanks has more paths than flood has room for, so its bands are halved and then given up.
TEST(Solver, BlanksInALargeGridAgreeWithTheNaiveSearch) {
  const Lines letters = letters_of("АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЁZ");
  for (uint64_t seed = 0; seed < 4; ++seed) {
    common::Random random(seed);
    Cells cells = random_cells(random, 30, 30, Lines(letters.begin(), letters.end() - 4));
    for (int i = 0; i < 12; ++i) cells[random.below(30)][random.below(30)] = i % 3 == 0 ? "А/Ш" : "?";
    if (seed % 2 == 1) paint(cells, 20, 5, 3, "?");
    Lines words = random_words(random, cells, letters, 14);
    for (int i = 0; i < 1500; ++i) {
      words.push_back(text_of(random_cells(random, 1, 4 + random.below(3), letters)[0], ""));
    }
    ASSERT_EQ(solve(grid_text(cells), text_of(sorted(words))), naive_answer(cells, words)) << "seed " << seed;
  }
}

// Some walks come from outside a zone, and some words need more choices than a cluster has.
TEST(Solver, CountsTheChoicesOfEachCluster) {
  const Lines letters = letters_of("АБВГДЕЖЗИКЛМНОПРСТУФ");
  for (uint64_t seed = 0; seed < 24; ++seed) {
    common::Random random(seed);
    Lines tiles = letters;
    if (seed % 4 == 1) tiles.insert(tiles.end(), {"АБ", "ВГД", ""});
    const uint32_t columns = pick(random, std::array{4U, 9U, 22U});
    Cells cells = random_cells(random, 3 + random.below(8), columns, tiles);
    for (uint32_t left = 0; left + 3 < columns; left += 6 + random.below(8)) {
      for (int i = 0; i < 6; ++i) {
        cells[random.below(2)][left + random.below(3)] = seed % 4 == 2 && i > 2 ? "А/Б/В/Г" : "?";
      }
    }
    const bool diagonals = seed % 3 > 0;
    std::set<std::string> words;
    while (words.size() < 150) {
      const std::string word =
          with_choices_made(random, random_walk(random, cells, 3 + random.below(9), false), letters);
      words.insert(
          {word, word + pick(random, letters), pick(random, letters) + word + pick(random, letters)});
    }
    Lines expected;
    std::ranges::copy_if(words, std::back_inserter(expected), [&](const std::string& word) {
      return common::count_characters(word) >= 3 && reference::traceable(cells, word, diagonals);
    });
    const Grid grid = grid_of(cells, {.moves = diagonals ? Moves::all : Moves::sides});
    Pacer pacer;
    Tracer tracer(grid, pacer);
    Lines traced;
    for (const std::string& text : words) {
      Word word;
      if (!grid.alphabet().spell(text, word) || word.size() < 3 || tracer.try_briefly(word).dead_length > 0 ||
          !tracer.trace(word)) {
        continue;
      }
      ASSERT_TRUE(is_path_of(grid, tracer.path(), word)) << "seed " << seed;
      traced.push_back(text);
    }
    ASSERT_EQ(traced, expected) << "seed " << seed;
  }
}

TEST(Solver, BlanksSideBySideTakeFewSteps) {
  Cells cells = filled(12, "Я");
  for (size_t i = 0; i < 9; ++i) cells[4 + i / 3][4 + i % 3] = "?";
  const Grid grid = grid_of(cells);
  Pacer pacer;
  Tracer tracer(grid, pacer);
  Word word;
  ASSERT_TRUE(grid.alphabet().spell("ЯБВГДЯЕЖЗИКЛ", word));
  EXPECT_FALSE(tracer.trace(word));
  EXPECT_LT(pacer.steps(), 200U);
}

// Q may begin the tile, so these lines go to the tracer, which rules out the second along with the first.
TEST(Solver, FindsNoEmptyWordWhenAnyLengthCounts) {
  const Grid grid = grid_of({{"QU", "A"}, {"T", "B"}});
  const common::PaddedText dictionary(" \nA\nQUQA\nQUQB\n");
  Lines found;
  Solver solver(
      grid, {.min_length = 0}, [&](const Find& find) { found.emplace_back(find.spelling); }, ignore_tick);
  solver.search(dictionary.view());
  EXPECT_EQ(found, Lines{"A"});
}

TEST(Solver, ABlankIsAnyLetterAndNothingElse) {
  EXPECT_EQ(solve("К?\nЯТ", "К-Т\nК?Т\nК Т\nК1Т\nКZТ\nкzт\nКИ\u0306Т\nКЙТ\nКИТ\nКОСТ\nкит\n"),
            sorted({"КZТ", "КИ\u0306Т", "КИТ"}));
  EXPECT_EQ(solve("?Л\nКА", "ёлка\nЕЛКА\n").size(), 2U);
  EXPECT_EQ(solve("?Л\nКА", "ёлка\nЕЛКА\n", {.fold_yo = true}), Lines{"ёлка"});
  EXPECT_EQ(solve("??\n??", "ад\nкот\nкоты\nкотик\ncat\n"), sorted({"кот", "коты", "cat"}));
}

// Only a corner of such a grid is searched. The straight words need all of it.
TEST(Solver, PeriodicGridsAgreeWithTheNaiveSearch) {
  const Lines letters = letters_of("АБВГДЕЖЗИКЛМНОПР");
  for (uint64_t seed = 0; seed < 24; ++seed) {
    common::Random random(seed);
    const Cells block = random_cells(random, 2 + random.below(4), 2 + random.below(4), letters);
    Cells cells = filled(26, "");
    for (size_t i = 0; i < size_t{26} * 26; ++i) {
      cells[i / 26][i % 26] = block[i / 26 % block.size()][i % 26 % block[0].size()];
    }
    if (seed % 4 == 0) cells[25][25] = "Я";
    Lines words = random_words(random, cells, letters, 5);
    const Lines short_ones = naive_answer(cells, words);
    std::set expected(short_ones.begin(), short_ones.end());
    for (size_t start = 0; start < 6; ++start) {
      for (const auto& [down, right] : {std::pair(0U, 1U), {1U, 0U}, {1U, 1U}}) {
        std::string word;
        for (size_t i = 0; i < 20; ++i) {
          words.push_back(word += cells[25 - start - i * down][25 - start - i * right]);
          if (i >= 2) expected.insert(word);
        }
      }
    }
    std::ranges::sort(words);
    // A space before a word leaves it to the tracer.
    ASSERT_EQ(solve(grid_text(cells), text_of(words, seed % 2 == 0 ? "\n" : "\n ")),
              Lines(expected.begin(), expected.end()))
        << "seed " << seed;
  }
}

TEST(Solver, FindsOneWordAnywhereInALongRunOfDeadOnes) {
  for (const char* intruder : {"КОТ\n", "\n КОТ\n", "ЯЯЯ\rКОТ\n"}) {
    for (size_t before = 280; before < 480; ++before) {
      ASSERT_EQ(solve("КО\nТЙ", repeated("ЯМКА\n", before) + intruder + repeated("ЯМКА\n", 50)), Lines{"КОТ"})
          << before;
    }
  }
}

TEST(Solver, ADeadLetterMayYetTakeAnAccent) {
  for (size_t before = 100; before < 300; ++before) {
    const std::string dead = repeated("КОИ\n", before);
    EXPECT_EQ(solve("КО\nТЙ", common::concat(dead, "КОИ\u0306\n", dead)), Lines{"КОИ\u0306"}) << before;
  }
}

TEST(Solver, FindsAnAccentedWordAnywhereAmongDeadLines) {
  common::Random random(1);
  for (int round = 0; round < 300; ++round) {
    const std::string stem = pick(random, Lines{"И", "КИ", "КОИ", "ТОКИ"});
    const std::string word = stem + "\u0306" + (stem == "И" ? "ОК" : stem == "КИ" ? "О" : "");
    Lines lines(100 + random.below(300));
    for (std::string& line : lines) line = stem + repeated("Я", random.below(3));
    lines[random.next() % lines.size()] = word;
    ASSERT_EQ(solve("КО\nТЙ", text_of(lines, round % 2 == 0 ? "\n" : "\r\n")), Lines{word}) << round;
  }
}

TEST(Solver, TheFirstLineSpellsAWord) {
  const std::string filler = repeated("ВОРОТА\n", 3000);
  EXPECT_EQ(solve(example_grid, "Волга\n\u00A0ворон\t\n" + filler + "ВОЛГА\nВОРОН\nОКНО\n" + filler + "окно"),
            (Lines{"Волга", "ОКНО", "ворон"}));
}

TEST(Solver, TheFirstLineSpellsAWordInAShuffledDictionary) {
  common::Random random(1);
  const Lines letters = letters_of("АБВГДЕЖЗ");
  const Cells cells = random_cells(random, 15, 15, letters);
  const Lines present = naive_answer(cells, random_words(random, cells, letters, 14));
  Lines entries;
  for (const std::string& word : present) {
    const std::string small = common::to_utf8(common::first_character(word).code + 32) + word.substr(2);
    entries.insert(entries.end(), {word, small, " " + small});
  }
  shuffle(random, entries);
  std::set<std::string> seen;
  Lines expected;
  for (const std::string& entry : entries) {
    const std::string word(common::trimmed(entry));
    const char32_t first = common::first_character(word).code;
    if (seen.insert(common::to_utf8(U'А' + (first - U'А') % 32) + word.substr(2)).second) {
      expected.push_back(word);
    }
  }
  EXPECT_EQ(solve(grid_text(cells), text_of(entries)), sorted(expected));
}

TEST(Solver, OddLinesMatchNothingAndHarmNoOther) {
  const std::string odd = "ВО\xD0\nВОЛ\nВОЛ ГА\nВОЛ/ГА\nВОЛГА-ДОН\nВОЛНА\xFF\nВОЛНА\nBOPOH\nО'КНО\n";
  EXPECT_EQ(solve(example_grid, odd), (Lines{"ВОЛ", "ВОЛНА"}));
  EXPECT_EQ(solve(example_grid, repeated(odd, 50)), (Lines{"ВОЛ", "ВОЛНА"}));
}

TEST(Solver, FoldsYoOnlyOnRequest) {
  EXPECT_EQ(solve("ЕЛ\nКА", "ЁЛКА\nЕЛКА\n"), Lines{"ЕЛКА"});
  EXPECT_EQ(solve("ЕЛ\nКА", "ёлка\nЕЛКА\n", {.fold_yo = true}), Lines{"ёлка"});
  EXPECT_EQ(solve("ЁЛ\nКА", "ЕЛКА\n", {.fold_yo = true}), Lines{"ЕЛКА"});
}

TEST(Solver, PutsOffAHardWordAndFindsTheRest) {
  const Grid grid = grid_of(chessboard());
  const std::string dictionary = text_of({hard_word, hard_word, "КОТ"});
  const common::PaddedText padded(dictionary);
  Lines found;
  size_t undecided = 0;
  Solver solver(
      grid, {}, [&](const Find& find) { found.emplace_back(find.spelling); },
      [&](const SearchStatus& status) { undecided = status.undecided; });
  solver.search(padded.view());
  EXPECT_EQ(found, Lines{"КОТ"});
  EXPECT_EQ(undecided, 1U);
}

}  // namespace
}  // namespace wordgrid
