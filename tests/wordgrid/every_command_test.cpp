// One dictionary and one board give the same words, whichever command asks.
#include "tests/support/folder.h"
#include "tests/wordgrid/input/word_lists.h"
#include "tests/wordgrid/puzzles.h"
#include "wordgrid/search/tuning.h"
#include "wordgrid/wordgrid.h"

namespace wordgrid {
namespace {

using namespace support;

std::string with_line_ends(const std::string& text, const std::string& line_end, const std::string& last) {
  const std::string ended = text_of(lines_of(text), line_end);
  return ended.substr(0, ended.size() - line_end.size()) + last;
}

// Solves the folder's input.txt with its words.txt. The answer is sorted, and `options` are those that the
// list needs.
class Commands {
 public:
  Commands(const std::string& board, const std::string& dictionary, std::string options)
      : folder_({{"input.txt", board},
                 {"words.txt", dictionary},
                 {"many.txt", repeated(board + "---\n", tuning::boards_before_trie + 2)}}),
        options_(" " + std::move(options)) {}

  std::string printed_by(const std::string& command) const {
    const Result result = folder_.run(command + options_);
    EXPECT_EQ(result.code, 0) << command << result.out << result.err;
    return result.out;
  }

  void expect(const Lines& answer) const {
    EXPECT_EQ(sorted(lines_of(printed_by("wordgrid -o -"))), answer);
    EXPECT_EQ(sorted(lines_of(printed_by("cat words.txt | wordgrid -o - -w -"))), answer);
    const std::string in_order = printed_by("wordgrid -o - --sort alpha");
    EXPECT_EQ(printed_by("wordgrid -i many.txt -o - --sort alpha") + "---\n",
              repeated(in_order + "---\n", tuning::boards_before_trie + 2));

    Lines shown;
    for (const std::string& line : lines_of(printed_by("wordgrid show --top 999"))) {
      if (line.ends_with(" points")) shown.push_back(line.substr(0, line.find(',')));
    }
    EXPECT_EQ(sorted(shown), answer);

    const size_t score = common::count_characters(text_of(answer, ""));
    folder_.write("answer.txt", text_of(answer));
    EXPECT_EQ(printed_by("wordgrid check --best input.txt answer.txt words.txt"),
              common::concat("ok ", answer.size(), " words, score ", score, ", best ", score, "\n"));
    folder_.write_script("own", "wordgrid" + options_);
    EXPECT_TRUE(has(printed_by("wordgrid judge --grid input.txt --time-limit 60 --json own"),
                    common::concat(R"("disqualified": false, "score": )", score, ",")));
  }

 private:
  Folder folder_;
  std::string options_;
};

void expect_of_library(const Lexicon& lexicon, const std::string& board, const Lines& answer) {
  for (size_t call = 0; call < tuning::boards_before_trie + 2; ++call) {
    Lines words;
    for (const FoundWord& found : lexicon.find(board)) {
      words.push_back(found.word);
      EXPECT_TRUE(call > 0 || lexicon.check(board, found.word, found.path).word == found.word);
    }
    ASSERT_EQ(sorted(words), answer) << "call " << call;
  }
  EXPECT_EQ(lexicon.score(board).words, answer.size());
}

TEST(EveryCommand, FindsTheSameWordsInAListOfAnyForm) {
  const Lines letters = letters_of("абвгдеклмн");
  const Lines line_ends = {"\n", "\r\n", "\r"};
  common::Random random(1);
  size_t round = 0;
  for (const Writing& writing : writings) {
    // The last line has no end at least once for each form.
    for (const bool is_ended : {false, true}) {
      const Cells cells = random_cells(random, 5, 5, letters);
      std::set<std::string> distinct;
      while (distinct.size() < 60) {
        const std::string word = random_walk(random, cells, 3 + random.below(3), random.below(3) == 0);
        if (common::count_characters(word) >= 3) distinct.insert(word);
      }
      Lines words(distinct.begin(), distinct.end());
      shuffle(random, words);
      const std::string& line_end = line_ends[round++ % line_ends.size()];
      const std::string last =
          is_ended ? pick(random, Lines{line_end, line_end + "\x1a", common::concat(line_end, " ", line_end)})
                   : pick(random, Lines{"", " ", "\x1a"});
      const std::string text = with_line_ends(writing.of(words), line_end, last);
      SCOPED_TRACE(text);

      const std::string bytes = pick(random, Lines{text, "\uFEFF" + text, utf16_of(text)});
      const Lines answer = naive_answer(cells, words);
      const char* const options = writing.form == WordsForm::first ? "--words-form first"
                                  : writing.form == WordsForm::all ? "--words-form all"
                                                                   : "";
      Commands(contest_text(cells), bytes, options).expect(answer);
      expect_of_library(Lexicon(bytes, {}, {writing.form}), contest_text(cells), answer);
    }
  }
}

}  // namespace
}  // namespace wordgrid
