// wordgrid's contest entry, as it is built from its single file.
#include <csignal>

#include "tests/support/folder.h"
#include "tests/wordgrid/puzzles.h"

namespace {

using namespace support;

Lines answer_to(const std::string& grid, const std::string& words) {
  const Folder folder({{"input.txt", grid}, {"words.txt", words}});
  const Result result = folder.run("wordgrid");
  EXPECT_EQ(result.code, 0) << result.err;
  return sorted(lines_of(folder.output()));
}

std::string in_1251(const std::string& text) { return common::windows_1251.encode(text); }

std::string small_letters(std::string_view capitals) {
  std::string text;
  while (!capitals.empty()) {
    const char32_t code = common::take_character(capitals);
    common::append_utf8(text, code == U'Ё' ? U'ё' : code + (code >= U'А' ? 32 : 0));
  }
  return text;
}

TEST(WordgridEntry, AgreesWithTheNaiveSearch) {
  const std::vector<Lines> alphabets = {letters_of("АБВГ"), letters_of("ЕЁИЙЯРСТ"),
                                        letters_of("АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ")};
  for (uint64_t seed = 0; seed < 30; ++seed) {
    common::Random random(seed);
    const Lines& letters = alphabets[seed % 3];
    const size_t side = 1 + random.below(seed % 3 == 2 ? 30 : 8);
    const Cells cells = random_cells(random, side, side, letters);
    Lines words = sorted(random_words(random, cells, letters, seed % 3 == 2 ? 90 : 12));
    if (seed % 2 == 0) shuffle(random, words);
    Lines expected = naive_answer(cells, words);
    const std::string line_end =
        pick(random, Lines{"\n", "\r\n", "\r", " \n", "\u00A0\n\n\t", "\nО'КНО\nok\n"});
    // Only the first spelling of a word counts.
    std::string dictionary = text_of(words, line_end) + small_letters(text_of(words));
    std::string grid = seed % 4 == 0 ? small_letters(contest_text(cells)) : contest_text(cells);
    // Random words of few letters could be taken for KOI8-R.
    if (seed % 9 == 2 || seed % 9 == 5) {
      for (std::string* const text : {&dictionary, &grid}) *text = in_1251(*text);
      std::ranges::transform(expected, expected.begin(), in_1251);
    }
    ASSERT_EQ(answer_to(grid, dictionary), sorted(expected)) << "seed " << seed;
  }
}

TEST(WordgridEntry, ReadsFilesAsPeopleSaveThem) {
  const std::string grid = "\uFEFF 2\r\n\r\nко\u00A0\r\n\tТЁ\x1a";
  EXPECT_EQ(answer_to(grid, "\uFEFFКот\n\u202Fток\u2007\nКО\nК ОТ\nКОТ\xD0\nТЁК\x1a"),
            sorted({"Кот", "ток", "ТЁК"}));
  EXPECT_EQ(answer_to(grid, repeated("Я", 131'072) + "\nКОТ"), Lines{"КОТ"});
  EXPECT_EQ(answer_to(grid, ""), Lines());
  EXPECT_EQ(answer_to("2\nПУ\nПА\n", in_1251(repeated("ПУП\n", 51))), Lines{in_1251("ПУП")});
  // The first Russian letter lies across the end of a read.
  EXPECT_EQ(answer_to(grid, repeated("\n", 65'535) + "КОТ\n"), Lines{"КОТ"});
  EXPECT_EQ(answer_to(in_1251("12\n" + repeated(repeated("БП", 6) + "\n", 12)), "ББП\n"), Lines{"ББП"});
}

TEST(WordgridEntry, RefusesADictionaryThatItCannotRead) {
  const std::string words = repeated("вода\nволна\nокно\nулица\n", 200);
  for (const auto& [bytes, cause] : {std::pair(common::koi8_r.encode(words), "neither"),
                                     {common::cp866.encode(words), "neither"},
                                     {std::string("\xFF\xFE\x32\x04\n\0", 6), "binary, or UTF-16"},
                                     {repeated("long", 1'100'000), "a line is longer"}}) {
    const Result result = Folder({{"input.txt", example_grid}, {"words.txt", bytes}}).run("wordgrid");
    EXPECT_EQ(result.code, 1);
    EXPECT_TRUE(has(result.err, common::concat("words.txt: ", cause)));
  }
}

TEST(WordgridEntry, RefusesAListWithMoreThanAFewOddLines) {
  const auto code_for = [](const std::string& words) {
    return Folder({{"input.txt", example_grid}, {"words.txt", words}}).run("wordgrid").code;
  };
  for (const std::string line : {"КОТ 12", "КОТ\t1", "КОТ\u00A01", "\"КОТ\"", "КОТ/А", "КОТ,", "КОТ;",
                                 "КОТ:", "КОТ|", "[КОТ", "КОТ(", "КО\u0301Т", "'КОТ'", "КОТ#"}) {
    EXPECT_EQ(code_for(line), 1) << line;
  }
  EXPECT_EQ(code_for("[" + repeated("\"КОТ\", ", 400'000) + "]"), 1);
  EXPECT_EQ(code_for(" О'КНО\t\n#КОТ\nКТО-ТО\nТ.Д.\u00A0\n"), 0);
  for (const auto& [plain, odd, code] : {std::tuple(1U, 1U, 0),
                                         {1, 2, 1},
                                         {3, 3, 0},
                                         {4, 4, 1},
                                         {395, 4, 1},
                                         {396, 4, 0},
                                         {19'799, 200, 1},
                                         {19'800, 200, 0}}) {
    const std::string words = repeated("МНОГО\r\n \r\n", plain) + repeated("КОТ 12\r\n", odd);
    EXPECT_EQ(code_for(words), code) << plain << " " << odd;
    EXPECT_EQ(code_for(in_1251(repeated("МНОГО\n", plain) + repeated("\nКОТ\u00A0Я", odd))), code)
        << plain << " " << odd;
  }
}

// More lines wait for their groups than the entry holds at once.
TEST(WordgridEntry, SolvesTheLargestGridFromALongShuffledList) {
  common::Random random(1);
  const Cells cells = random_cells(random, 1000, 1000, letters_of("БВГДЕЖЗИЛМНПРСУФХЦЧШЩЪЫЬЭЮ"));
  Lines words;
  while (words.size() < 50) words.push_back(random_walk(random, cells, 12));
  const std::string filler = text_of(words, repeated("Я", 90'000) + "\n");
  EXPECT_EQ(answer_to(contest_text(cells), filler + text_of(words) + filler + small_letters(text_of(words))),
            sorted(words));
}

// The word in the middle is found at once only from its rare letter.
TEST(WordgridEntry, FindsWordsThatAreHardFromOneEndOrBoth) {
  Cells cells = filled(40, "А");
  cells[20][20] = "Б";
  const std::string many = repeated("А", 20);
  const Lines words = sorted({many + "Б", "Б" + many + many + many, many + "Б" + many});
  EXPECT_EQ(answer_to(contest_text(cells), text_of(words) + "Б" + many + "Я\n"), words);
}

TEST(WordgridEntry, ManyPagesOfWordsReachALinkedFile) {
  common::Random random(1);
  const Cells cells = random_cells(random, 60, 60, letters_of("БВГДЕЖЗИЛМНПРСУФ"));
  for (const size_t shortest : {3U, 8U}) {
    const Lines words = pages_of_words(random, cells, shortest, 8);
    const Folder folder(
        {{"input.txt", contest_text(cells)}, {"words.txt", text_of(words)}, {"output.txt", ""}});
    EXPECT_EQ(folder.run("ln output.txt link; wordgrid").code, 0);
    EXPECT_EQ(sorted(lines_of(folder.read("link"))), words);
    EXPECT_TRUE(std::filesystem::equivalent(folder / "link", folder / "output.txt"));
    EXPECT_EQ(folder.names().size(), 4U);
  }
}

TEST(KilledEntry, HasWrittenAllButTheHardWord) {
  const Folder folder(
      {{"input.txt", contest_text(chessboard())}, {"words.txt", text_of({hard_word, "КОТ"})}});
  const pid_t process = folder.start("exec wordgrid");
  EXPECT_TRUE(eventually([&] { return folder.output() == "КОТ\n"; }));
  kill(process, SIGKILL);
  EXPECT_EQ(folder.wait(process).code, -SIGKILL);
}

#ifdef __linux__
// With words of one length no order helps. PLAIN_IO must then write in place, since it may not rename.
TEST(KilledEntry, NoSystemCallCanLeavePartOfALine) {
  common::Random random(1);
  const Cells cells = random_cells(random, 60, 60, letters_of("БВГДЕЖЗИЛМНПРСУФ"));
  const bool is_plain = std::string_view(std::getenv("SOLVER_SUFFIX")).starts_with("-entry-plain");
  for (const size_t shortest : {3U, 8U}) {
    Lines words = pages_of_words(random, cells, shortest, 8);
    shuffle(random, words);
    const Folder folder({{"input.txt", contest_text(cells)}, {"words.txt", text_of(words)}});
    const size_t unsafe = folder.count_unsafe_calls("exec wordgrid");
    if (!is_plain || shortest == 8) {
      EXPECT_EQ(unsafe > 0, is_plain);
    }
    EXPECT_EQ(lines_of(folder.output()).size(), words.size());
  }
}
#endif

TEST(KilledEntry, NoSizeLimitCutsAWord) {
  common::Random random(1);
  const Cells cells = random_cells(random, 60, 60, letters_of("БВГДЕЖЗИЛМНПРСУФ"));
  const Lines words = pages_of_words(random, cells, 3, 8);
  const Folder folder({{"input.txt", contest_text(cells)}, {"words.txt", text_of(words)}});
  for (const size_t blocks : {1U, 9U, 21U, 35U}) {
    EXPECT_EQ(folder.run(common::concat("ulimit -f ", blocks, "; wordgrid")).code, 3);
    EXPECT_TRUE(folder.output().ends_with('\n') &&
                std::ranges::includes(words, sorted(lines_of(folder.output()))));
    EXPECT_GT(folder.output().size(), 512 * blocks - 20);
  }
}

// DMOJ reads a pipe and lets no file grow, Kattis redirects to files, and ejudge gives a folder.
TEST(WordgridEntry, AnswersHoweverAJudgeHandsItFiles) {
  common::Random random(1);
  const Cells cells = random_cells(random, 60, 60, letters_of("БВГДЕЖЗИЛМНПРСУФ"));
  const Lines words = pages_of_words(random, cells, 8, 8);
  for (const char* run : {"cat grid | (ulimit -f 0; wordgrid; echo $? >&3) 3>&1 | cat >all; tail -1 all; sed "
                          "'$d' all >output.txt",
                          "wordgrid <grid >output.txt; echo $?", "mv grid input.txt; wordgrid; echo $?"}) {
    const Folder folder({{"grid", contest_text(cells)}, {"words.txt", text_of(words)}});
    EXPECT_EQ(folder.run(run).out, "0\n") << run;
    EXPECT_TRUE(sorted(lines_of(folder.output())) == words) << run;
  }
}

TEST(DeadlineEntry, WritesWhatItHasAndExitsWithZero) {
  EXPECT_EQ(answer_to(contest_text(chessboard()), text_of({hard_word, "КОТ"})), Lines{"КОТ"});
}

}  // namespace
