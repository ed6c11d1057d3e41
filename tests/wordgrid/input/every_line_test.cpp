// The rules for the lines of a dictionary, on lists long enough for shares to count.
#include "tests/support/testing.h"
#include "tests/wordgrid/input/word_lists.h"
#include "wordgrid/input/dictionary/scan.h"

namespace wordgrid {
namespace {

using namespace support;

// So many lines of one pattern, in which W and V stand for words and N for a number.
struct Part {
  size_t lines;
  std::string pattern;
  bool gives_word = true;
};

struct MixedList {
  MixedList(const std::vector<Part>& parts, common::Random& random) {
    const auto new_word = [&random] {
      std::string word;
      for (int i = 0; i < 6; ++i) word += common::to_utf8(U'а' + random.below(32));
      return word;
    };
    for (const Part& part : parts) {
      for (size_t i = 0; i < part.lines; ++i) {
        const std::string word = new_word();
        std::string& line = lines.emplace_back();
        for (const char byte : part.pattern) {
          line += byte == 'W'   ? word
                  : byte == 'V' ? new_word()
                  : byte == 'N' ? common::concat(i)
                                : std::string(1, byte);
        }
        if (part.gives_word) words.push_back(word);
      }
    }
  }

  Lines lines;
  Lines words;
};

// In the given order, where the first part decides whether the list is streamed, and shuffled.
std::vector<std::pair<MixedList, Outcome>> outcomes_of(const std::vector<Part>& parts) {
  common::Random random(1);
  MixedList list(parts, random);
  std::vector<std::pair<MixedList, Outcome>> outcomes = {{list, outcome_of(text_of(list.lines))}};
  shuffle(random, list.lines);
  outcomes.emplace_back(list, outcome_of(text_of(list.lines)));
  return outcomes;
}

void expect_words(const std::vector<Part>& parts) {
  for (const auto& [list, outcome] : outcomes_of(parts)) {
    const size_t left_out = list.lines.size() - list.words.size();
    EXPECT_EQ(outcome.refusal, "");
    EXPECT_TRUE(sorted(outcome.words) == sorted(list.words)) << parts.back().pattern << ": " << outcome.notes;
    EXPECT_EQ(bool(has(outcome.notes, common::concat(" ", left_out, " lines match nothing"))), left_out > 0)
        << outcome.notes;
  }
}

// The cures are the flags that the refusal must name, and no others.
void expect_refusal(const std::vector<Part>& parts, const std::string& cause, const Lines& cures) {
  for (const auto& [list, outcome] : outcomes_of(parts)) {
    EXPECT_TRUE(has(outcome.refusal, cause)) << parts.back().pattern;
    for (const std::string cure :
         {"form all", "form first", "form plain", "column 1", "column 2", "column 3"}) {
      EXPECT_EQ(bool(has(outcome.refusal, cure)), std::ranges::count(cures, cure) > 0)
          << cure << " in " << outcome.refusal;
    }
  }
}

TEST(EveryLine, ANoteLeavesItsWordHoweverManyLinesAreBare) {
  for (const std::string line :
       {"W/AB", "W N", "W[kot]", "W,N", "W a pet", "W мо 1b", "W\tN", "W: V V", "'W'", "\"W\",", "W,cat"}) {
    for (const size_t noted : {11U, 100U, 600U, 1000U}) expect_words({{1000 - noted, "W"}, {noted, line}});
  }
}

TEST(EveryLine, StraysMatchNothing) {
  for (const std::string line : {"W N", "W/AB", "W/V", "W, V", "N,W", "W мо 1b"}) {
    expect_words({{990, "W"}, {10, line, false}});
    expect_words({{5, "W"}, {3, line, false}});
  }
  expect_words({{990, "W"}, {2, "W\tN"}, {8, "W N", false}});
  expect_words({{990, "W N"}, {10, "W/V N", false}});
  expect_words({{990, "W,N"}, {10, "W N,N", false}});
  expect_words({{995, "W\tN"}, {5, "W N"}});
}

TEST(EveryLine, TheNoteGivesTheFirstLineAndItsCure) {
  const std::string bare = repeated("окно\r\n\r\nкто-то\r\nо'генри\r\n", 2000);
  EXPECT_EQ(outcome_of(bare + repeated("руб/час\r\n" + bare, 20)).notes,
            "in:8001: note: 20 lines match nothing, of which the first is \"руб/час\" "
            "(--words-form first takes each line's first word)\n");
  EXPECT_EQ(outcome_of(bare + "<b>\n").notes, "in:8001: note: 1 line matches nothing: \"<b>\"\n");
  EXPECT_EQ(outcome_of("200\n" + bare).notes, "");
}

TEST(EveryLine, PhrasesMatchNothing) {
  expect_words({{750, "W"}, {250, "W V", false}});
  expect_words({{600, "W N"}, {400, "W V N", false}});
  expect_words({{700, "W N"}, {300, "W учёный N", false}});
  expect_words({{600, "W\tV V"}, {400, "W V\tV V", false}});
  expect_words({{900, "W [kot] V"}, {100, "W V [kot] V", false}});
  expect_words({{900, "W a pet"}, {100, "W V a pet", false}});
  expect_words({{800, "W"}, {200, "N марта", false}});
  expect_refusal({{740, "W"}, {260, "W V"}}, "several words", {"form all", "form first", "form plain"});
  expect_refusal({{1000, "W V V"}}, "several words", {"form all", "form first"});
}

TEST(EveryLine, TagsAndDefinitionsAreNotes) {
  expect_words({{700, "W"}, {150, "W сущ"}, {150, "W гл"}});
  expect_words({{1000, "W/БВ"}});
  expect_words({{500, "W,сущ"}, {500, "W,гл"}});
  expect_words({{600, "W/AB"}, {400, "W/V"}});
  expect_words({{600, "W\tV V"}, {400, "W\tV"}});
  expect_words({{800, "W V (V), V"}, {200, "W V V"}});
  expect_words({{500, "W [kot] n.V,V"}, {500, "W [kot] n.V,V,V"}});
  expect_words({{500, "W V (V),V"}, {500, "W V (V),V,V"}});
  expect_words({{20, "  N V V", false}, {980, "W v 1 @ N"}});
}

TEST(EveryLine, ASecondWordWithADotIsATag) {
  expect_words({{980, "W [kot] сущ.V"}, {20, "W сущ.V"}});
  expect_words({{500, "W[kot]сущ.V"}, {500, "W[kot]cat"}});
}

TEST(EveryLine, AWordThatGoesOnAfterItsBracketMatchesNothing) {
  expect_words({{900, "W(ик) мо 1а"}, {50, "W(г)ин мо 1а", false}, {50, "W[г]-ин", false}});
}

TEST(EveryLine, APhraseInATableMatchesNothingUnlessEveryRowHasATag) {
  const auto words_in_first_column = [](const std::vector<Part>& parts) {
    common::Random random(1);
    const MixedList list(parts, random);
    EXPECT_TRUE(outcome_of("name,rank\n" + text_of(list.lines)).words == list.words) << parts.back().pattern;
  };
  words_in_first_column({{200, "W,N"}, {800, "W из V,N", false}});
  words_in_first_column({{1, "W,N"}, {4, "W из V,N", false}});
  words_in_first_column({{200, "W,N"}, {750, "W V,N", false}, {50, "W св. V,N", false}});
  words_in_first_column({{10, "W,N"}, {500, "W сущ,N"}, {490, "W гл,N"}});
}

TEST(EveryLine, ALikeWordAmongCountsIsANote) {
  for (const std::string sign : {"\t", ",", ";"}) {
    expect_words({{999, "W" + sign + "N"}, {1, "W" + sign + "нет"}});
  }
  expect_refusal({{900, "W,"}, {100, "W,V"}}, "several words", {"form all", "form first"});
}

TEST(EveryLine, FlagsInMixedCaseAreNoSecondWord) {
  EXPECT_EQ(outcome_of("abaco/EyT\nabate/Sq\nabete/aTb\nabile/Rq\n").words,
            (Lines{"abaco", "abate", "abete", "abile"}));
}

TEST(EveryLine, LikeWordsAreRefused) {
  expect_refusal({{980, "W"}, {20, "W, V"}}, "several words", {"form all", "form first", "form plain"});
  expect_refusal({{980, "W"}, {20, "W/час"}}, "several words", {"form all", "form first", "form plain"});
  expect_refusal({{999, "W"}, {1, "W\tV"}}, "several words", {"form all", "form first", "form plain"});
  expect_refusal({{1000, "W\tV\tnoun"}}, "several words", {"form all", "form first", "column 1", "column 2"});
  expect_refusal({{1000, "V V,W"}}, "several words", {"column 2"});
}

TEST(EveryLine, TheColumnIsTheSameForEveryLine) {
  expect_words({{500, "N,сущ,W"}, {500, "N,гл,W"}});
  expect_words({{998, "N,W"}, {2, "W", false}});
  expect_refusal({{900, "W"}, {100, "N,W"}}, "further right", {"form first"});
  expect_refusal({{900, "W"}, {100, "noun,W"}}, "further right", {"form all"});
  expect_refusal({{20, "W"}, {980, "N,W"}}, "further right", {"form all"});
  expect_refusal({{300, "W"}, {700, "N W"}}, "further right", {"form all"});
  expect_refusal({{700, "W"}, {300, "N W"}}, "has no word", {"form first", "form plain"});
  expect_refusal({{1000, "<b>W</b>"}}, "has no word", {});
  expect_refusal({{1000, "<b>V</b>,W,noun"}}, "has no word", {"column 2"});
}

TEST(EveryLine, RecordsMayLackTheKeyOnlyAsStrays) {
  const Part records = {990, R"({"word": "W"})"};
  common::Random random(1);
  EXPECT_EQ(outcome_of(text_of(MixedList({records, {10, R"({"lemma": "W"})"}}, random).lines)).words.size(),
            990U);
  EXPECT_EQ(outcome_of(text_of(MixedList({records, {90, R"({"word": null})"}}, random).lines)).words.size(),
            990U);
  EXPECT_TRUE(has(outcome_of(text_of(MixedList({records, {20, R"({"lemma": "W"})"}}, random).lines)).refusal,
                  "in:991: "));
}

TEST(EveryLine, AListThatBeginsWithANumberIsNotHunspellForAFewSlashes) {
  const std::string words = repeated("cat\n", 1000) + "km/h\nkb/s\n";
  EXPECT_EQ(outcome_of("06\n" + words).words.size(), 1000U);
  EXPECT_EQ(outcome_of("1002\n" + words).words.size(), 1002U);
}

TEST(EveryLine, NeitherOrderNorBlocksChangeTheOutcome) {
  const Lines patterns = {"W",       "W",     "W",    "W",    "W N",     "W/AB",  "W\tN",   "W,N", "W V",
                          "W V N",   "W сущ", "W, V", "W\tV", "N,W",     "N W",   "сущ\tW", "'W'", "<W>",
                          "W — V V", "W;V;N", " W ",  "W-V",  "W V (V)", "W\xFF", "noun,W", "W’V", "слово,W"};
  const Lines heads = {
      "",       "", "", "300\n", "word,count\n", "id,word\n", "Словарь\nформа;частота\n", "bare\taccented\n",
      "# V\n\n"};
  common::Random random(1);
  size_t refusals = 0;
  for (int round = 0; round < 400; ++round) {
    std::vector<Part> parts;
    for (uint32_t count = 1 + random.below(3); count > 0; --count) {
      parts.push_back({pick(random, std::array{1U, 3U, 4U, 9U, 30U, 300U}), pick(random, patterns)});
    }
    Lines rest = MixedList(parts, random).lines;
    const std::string first = rest[0];
    // The mark lets even the first block be small.
    const std::string head = "\uFEFF" + pick(random, heads) + text_of({first, rest.back(), first});
    const std::string line_end = pick(random, Lines{"\n", "\r\n", "\r", "\n\n"});
    const Outcome outcome = outcome_of(head + text_of(rest, line_end));
    refusals += !outcome.refusal.empty();
    ASSERT_TRUE(outcome_of(head + text_of(rest, line_end), {}, 1 + random.below(200)) == outcome) << round;
    const std::string unended = common::concat(head, text_of(rest, line_end), first);
    ASSERT_TRUE(outcome_of(unended, {}, 1 + random.below(200), Taken::whole) == outcome_of(unended)) << round;
    random.below(2) == 0 ? shuffle(random, rest) : std::reverse(rest.begin(), rest.end());
    const Outcome other = outcome_of(head + text_of(rest, line_end));
    ASSERT_TRUE(other.has_words_of(outcome)) << round << head << outcome.refusal << outcome.notes << "\n"
                                             << other.refusal << other.notes;
  }
  EXPECT_TRUE(refusals > 50 && refusals < 350) << refusals;
}

// Good words with one byte changed, to each value at each place.
TEST(Scan, PassesOnlyBareWordsAndCountsTheirLines) {
  for (const std::string line_end : {"\n", "\r\n", "\r", "\n\n"}) {
    const std::string start = "a" + line_end;
    const std::string good =
        start + text_of({"кот", "it's", "кто-то", "é.Z", repeated("ж", 40), "окно"}, line_end);
    EXPECT_EQ(pass_bare_lines(common::PaddedText(good).view(), start.size()).place, good.size());
    for (size_t change = 256 * (start.size() + 1); change < 256 * (good.size() - 2); ++change) {
      std::string text = good;
      text[change / 256] = static_cast<char>(change);
      const common::PaddedText padded(text);
      const Scan scan = pass_bare_lines(padded.view(), start.size());
      Scan expected = {};
      std::string_view passed(text.data(), common::whole_lines_size(text.substr(0, scan.place)));
      for (passed.remove_prefix(start.size()); !passed.empty(); ++expected.lines) {
        const std::string_view line = common::take_line(passed);
        ASSERT_TRUE(line.empty() || (is_bare_word(line) && !common::has_bad_bytes(line))) << line;
        expected.filled_lines += !line.empty();
      }
      ASSERT_TRUE(scan.lines == expected.lines && scan.filled_lines == expected.filled_lines) << change;
      const bool is_damaged = common::has_bad_bytes(text) || text.find('\0') != std::string::npos;
      ASSERT_TRUE(!is_damaged || pass_undamaged_text(padded.view(), 1) < text.size()) << change;
    }
  }
}

}  // namespace
}  // namespace wordgrid
