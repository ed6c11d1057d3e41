#include "wordgrid/wordgrid.h"

#include <thread>

#include "tests/support/folder.h"
#include "tests/wordgrid/puzzles.h"

namespace wordgrid {
namespace {

using namespace support;

Lines words_in(const std::vector<FoundWord>& found) {
  Lines words;
  for (const FoundWord& word : found) words.push_back(word.word);
  return sorted(words);
}

template <class Action>
std::string refusal_of(Action action) {
  try {
    action();
  } catch (const BadInput& error) {
    return error.what();
  }
  return {};
}

TEST(Library, ContainsWordsAsFindReadsThem) {
  const std::string words = "Ёлка\nйод\nон\nкто-то\nçiğ\nISI\n";
  const Lexicon lexicon(words);
  for (const char* word : {"ёЛКА", " ёлка\t", "и\u0306од", "он", "ÇİĞ", "ısı", "isi"}) {
    EXPECT_TRUE(lexicon.contains(word)) << word;
  }
  for (const char* word : {"елка", "ёлк", "кто-то", "", "çığ"}) EXPECT_FALSE(lexicon.contains(word)) << word;
  EXPECT_TRUE(Lexicon(words, {.fold_yo = true}).contains("елка"));
  EXPECT_FALSE(Lexicon(words, {.turkish = true}).contains("isi"));
}

TEST(Library, TakesTheFormColumnAndEncoding) {
  const std::string pairs = "кот,сок\nлес,бор\n";
  const std::string refusal = refusal_of([&] { Lexicon{pairs}; });
  EXPECT_TRUE(has(refusal, "WordFormat::form all") && has(refusal, "WordFormat::column 2"));
  EXPECT_FALSE(has(refusal, "--"));
  EXPECT_TRUE(Lexicon(pairs, {}, {WordsForm::all}).contains("бор"));
  const Folder folder({{"words.txt", common::koi8_r.encode(pairs)}});
  const Lexicon second =
      Lexicon::from_file(folder / "words.txt", {}, {.column = "2", .encoding = Encoding::koi8_r});
  EXPECT_TRUE(second.contains("сок") && !second.contains("кот") && second.notes().empty());
  EXPECT_TRUE(has(refusal_of([&] { Lexicon(pairs, {}, {.column = "0"}); }), "column counts from 1"));
}

TEST(Library, AClaimHasTheWordAsItIsFirstListed) {
  const Lexicon lexicon("ток\nКот\nкот\nКОТ\n");
  const std::vector<Position> path = {{1, 1}, {1, 2}, {2, 2}};
  for (const char* word : {"кот", "КОТ", " кот \r\n", "ко\u0301т\n"}) {
    EXPECT_EQ(lexicon.check("ко/ят", word, path).word, "Кот");
  }
  EXPECT_EQ(lexicon.check("ко/ят", "ток", path).word, "");
  EXPECT_TRUE(lexicon.contains("кот\n") && lexicon.trace("ко/ят", "кот\n"));
}

TEST(Library, DrawsTheBoardThatGeneratePrints) {
  const std::string words = "кот\nкорова\n";
  const Folder folder({{"words.txt", words}});
  EXPECT_EQ(Lexicon(words).random_board(4, 5, 7),
            folder.run("wordgrid generate --size 4x5 --seed 7 -w words.txt").out);
  EXPECT_TRUE(has(refusal_of([&] { Lexicon(words).random_board(0, 5, 7); }), "from 1 to 1000"));
  EXPECT_TRUE(has(refusal_of([] { Lexicon("").random_board(4, 5, 7); }), "no words"));
}

TEST(Library, FindsScoresAndTraces) {
  const Lexicon lexicon("фанг\nкорова\n", {.scoring = Scoring::square});
  const std::vector<Position> path = {{4, 1}, {4, 2}, {3, 2}, {3, 1}};
  const std::vector<FoundWord> found = lexicon.find(example_grid);
  ASSERT_EQ(words_in(found), Lines{"фанг"});
  EXPECT_EQ(found[0].points, 16U);
  EXPECT_EQ(found[0].path, path);
  EXPECT_EQ(lexicon.trace(example_grid, "Фанг"), path);
  EXPECT_TRUE(lexicon.trace(example_grid, "ВО"));
  for (const char* absent : {"корова", "", "в-о"}) EXPECT_FALSE(lexicon.trace(example_grid, absent));
  for (const char* board : {"фанг", "фа/н?", "[['ф', 'а'], ['н', 'г/д']]"}) {
    EXPECT_EQ(lexicon.score(board).words, 1U) << board;
    EXPECT_EQ(lexicon.score(board).points, 16U) << board;
  }
}

TEST(Library, GivesABoardsCells) {
  const Lexicon lexicon("кот\n", {.qu = true});
  EXPECT_EQ(lexicon.cells("ж о/и\n. q\n? дж"), (std::vector<Lines>{{"Ж", "О/И"}, {".", "QU"}, {"?", "ДЖ"}}));
  EXPECT_EQ(lexicon.cells(lexicon.random_board(2, 3, 1)).at(1).size(), 3U);
  EXPECT_TRUE(has(refusal_of([&] { lexicon.cells("ко/т"); }), "row has 1 letter"));
}

// The trie gives the shorter word first, and flood the earlier line.
TEST(Library, EveryCallAfterPrepareUsesTheTrie) {
  const Lexicon lexicon("кот\nкотя\nток\n");
  lexicon.prepare();
  EXPECT_EQ(lexicon.find("ко/тя").back().word, "котя");
  std::thread([&] { lexicon.prepare(); }).join();
  EXPECT_EQ(Lexicon("кот\nкотя\nток\n").find("ко/тя").back().word, "ток");
}

TEST(Library, TakesDictionariesAsTheProgramDoes) {
  const Lexicon json(common::windows_1251.encode(R"(["кот", "ток"])"));
  EXPECT_EQ(words_in(json.find("котя")), (Lines{"кот", "ток"}));
  EXPECT_TRUE(has(text_of(json.notes()), "JSON"));
  const Lexicon sample = Lexicon::from_file("inputs/wordgrid/words.txt");
  EXPECT_EQ(words_in(sample.find(example_grid)), sorted(lines_of(file_text("inputs/wordgrid/expected.txt"))));
  EXPECT_EQ(sample.notes(), Lines());
}

TEST(Library, KeepsAnUnendedLastLineApartFromWordsThatWereSetAside) {
  const Lexicon lexicon(repeated("окно\n", 20) + "кот\t5\nток");
  EXPECT_EQ(words_in(lexicon.find("ток/кот")), (Lines{"кот", "ток"}));
}

TEST(Library, ThrowsOnBadInput) {
  const Lexicon lexicon("кот");
  EXPECT_EQ(refusal_of([&] { lexicon.find("ко\nт"); }),
            "board:2: row has 1 letter, expected 2, in \"т\"; a hole is written . or _");
  EXPECT_TRUE(has(refusal_of([&] { lexicon.score(""); }), "no grid"));
  EXPECT_TRUE(has(refusal_of([&] { lexicon.trace("ко\n---\nтя", "кот"); }), "a second board"));
  EXPECT_TRUE(has(refusal_of([] { Lexicon::from_file("no such file"); }), "no such file: cannot open"));
  EXPECT_TRUE(has(refusal_of([] { Lexicon::from_file("-"); }), "-: cannot open"));
  EXPECT_TRUE(
      has(refusal_of([] { return Lexicon("a\n" + repeated("b", 70'000)); }), "dictionary:2: line is longer"));
}

TEST(Library, ChecksAPlayersClaim) {
  using ClaimVerdict = Claim::Verdict;
  const Lexicon lexicon("кот\nкит\nот\nкок\nякот\nтко\n");
  const std::tuple<std::string, std::vector<Position>, ClaimVerdict> cases[] = {
      {" КИТ ", {{1, 1}, {1, 2}, {2, 2}}, ClaimVerdict::accepted},
      {"от", {{1, 2}, {2, 2}}, ClaimVerdict::too_short},
      {"ы", {}, ClaimVerdict::too_short},
      {"кут", {}, ClaimVerdict::not_in_dictionary},
      {"к-т", {}, ClaimVerdict::not_in_dictionary},
      {"кот", {}, ClaimVerdict::bad_path},
      {"кот", {{1, 1}, {1, 2}, {0, 9}}, ClaimVerdict::bad_path},
      {"кот", {{1, 1}, {1, 2}, {1, 10}}, ClaimVerdict::bad_path},
      {"кот", {{1, 1}, {1, 2}, {2, 3}}, ClaimVerdict::bad_path},
      {"кот", {{1, 1}, {1, 2}, {2, 1}}, ClaimVerdict::bad_path},
      {"кок", {{1, 1}, {1, 2}, {1, 1}}, ClaimVerdict::bad_path},
      {"якот", {{1, 3}, {1, 1}, {1, 2}, {2, 2}}, ClaimVerdict::bad_path}};
  for (const auto& [word, path, verdict] : cases) {
    const Claim claim = lexicon.check("к?я/ят.", word, path);
    EXPECT_EQ(claim.verdict, verdict) << word;
    EXPECT_EQ(claim.points, verdict == ClaimVerdict::accepted ? 3U : 0U) << word;
  }
  EXPECT_EQ(Lexicon("тко", {.moves = Moves::sides}).check("ко/ят", "тко", {{2, 2}, {1, 1}, {1, 2}}).verdict,
            ClaimVerdict::bad_path);
}

TEST(Library, HoldsALongListThatIsReadWhole) {
  const std::string json = "[" + repeated("\"\\u043aот\",\n", 50'000) + "\"ток\"";
  const Lexicon lexicon(json + "]");
  EXPECT_EQ(words_in(lexicon.find("котя")), (Lines{"кот", "ток"}));
  EXPECT_TRUE(has(refusal_of([&] { return Lexicon(json + " 1]"); }), "dictionary:50001: expected a comma"));
}

TEST(Library, AWatchdogEndsAHardSearch) {
  const Lexicon lexicon(text_of({hard_word, "КОТ"}));
  const std::string board = grid_text(chessboard());
  const auto bark = [] { throw std::runtime_error("enough"); };
  EXPECT_THROW(lexicon.find(board, bark), std::runtime_error);
  EXPECT_THROW(lexicon.score(board, bark), std::runtime_error);
  EXPECT_THROW(lexicon.trace(board, hard_word, bark), std::runtime_error);
  EXPECT_EQ(lexicon.score("котя").words, 1U);
}

TEST(Library, ThreadsShareALexicon) {
  common::Random random(1);
  Lines boards;
  Lines words;
  for (size_t i = 0; i < 60; ++i) {
    const Cells cells = random_cells(random, 4 + i % 6, 4 + i % 6, letters_of("АБВГДЕЖЗИКЛМ"));
    boards.push_back(grid_text(cells));
    for (int j = 0; j < 10; ++j) words.push_back(random_walk(random, cells, 5));
  }
  // Every call, so that each of the things that a lexicon builds late is built by a race.
  const auto solve_all = [&boards](const Lexicon& lexicon, std::vector<Lines>& answers) {
    for (const std::string& board : boards) {
      const std::vector<FoundWord> found = lexicon.find(board);
      Lines& answer = answers.emplace_back(words_in(found));
      const auto& [word, points, path] = found.at(0);
      answer.push_back(common::concat(lexicon.score(board).points, lexicon.random_board(2, 2, answers.size()),
                                      lexicon.notes().size()));
      if (answers.size() == 30) lexicon.prepare();
      EXPECT_FALSE(lexicon.cells(board).empty());
      EXPECT_TRUE(lexicon.contains(word) && lexicon.trace(board, word));
      EXPECT_EQ(lexicon.check(board, word, path).points, points);
    }
  };
  std::vector<Lines> alone;
  solve_all(Lexicon(text_of(words)), alone);

  const Lexicon shared(text_of(words));
  std::array<std::vector<Lines>, 4> answers;
  std::array<std::thread, 4> threads;
  for (size_t i = 0; i < threads.size(); ++i) {
    threads[i] = std::thread(solve_all, std::cref(shared), std::ref(answers[i]));
  }
  for (std::thread& thread : threads) thread.join();
  for (const std::vector<Lines>& answer : answers) EXPECT_EQ(answer, alone);
}

}  // namespace
}  // namespace wordgrid
