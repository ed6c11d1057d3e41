#include "drunkard/study/report.h"

#include "common/messages.h"
#include "common/text/columns.h"
#include "drunkard/output/narration.h"

namespace drunkard {
namespace {

using common::align_left;
using common::align_right;
using common::concat;
using common::decimal;

// In the order of Ending.
constexpr std::pair<std::string_view, std::string_view> ending_labels_and_keys[] = {
    {"A wins", "a_wins"},
    {"B wins", "b_wins"},
    {"Draws", "draws"},
    {"Endless", "endless"},
    {"Undecided", "undecided"}};

double ratio(uint64_t part, uint64_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

std::string histogram_text(const Histogram& histogram, size_t count_width) {
  constexpr double longest_bar = 40;
  const auto& counts = histogram.counts();
  size_t end = counts.size();
  while (end > 0 && counts[end - 1] == 0) --end;
  const size_t bound_width = concat(end * histogram.width() - 1).size();
  std::string text;
  // No game has 0 tricks.
  for (size_t i = histogram.width() == 1 ? 1 : 0; i < end; ++i) {
    const uint64_t least = std::max<uint64_t>(1, i * histogram.width());
    text += "  " + align_right(concat(least), bound_width);
    if (histogram.width() > 1) {
      text += " to " + align_right(concat((i + 1) * histogram.width() - 1), bound_width);
    }
    text += "  " + align_right(concat(counts[i]), count_width);
    const auto bar = static_cast<size_t>(longest_bar * ratio(counts[i], std::ranges::max(counts)));
    text += bar == 0 ? "\n" : "  " + std::string(bar, '#') + "\n";
  }
  return text;
}

// A comment and a deck, so that both lines can be pasted as an input.
std::string example_text(std::string_view title, const Example& example) {
  return concat("\n# ", title, ": ", answer_line(example.outcome), "\n", joined(example.cards, " "), "\n");
}

}  // namespace

std::string joined(std::span<const Rank> cards, std::string_view separator) {
  std::string text;
  for (const Rank rank : cards) text += concat(text.empty() ? "" : separator, rank);
  return text;
}

std::string text_report(const Study& study, const Tally& tally) {
  const uint64_t games = tally.games();
  std::string text = concat(common::counted(games, "game"), " of ", study.cards, " cards");
  if (study.seed) text += concat(", seed ", *study.seed);
  if (study.part) text += concat(", part ", study.part->index, "/", study.part->count);
  if (tally.is_partial) {
    text += study.deals > 0 ? concat(" (partial: ", study.deals, " were planned)") : " (partial)";
  }
  text += "\n\n";
  const size_t count_width = concat(games).size();
  for (size_t i = 0; i < tally.by_ending.size(); ++i) {
    text += concat("  ", align_left(concat(ending_labels_and_keys[i].first), 11),
                   align_right(concat(tally.by_ending[i]), count_width),
                   align_right(decimal(100 * ratio(tally.by_ending[i], games), 4), 10), "%\n");
  }
  if (tally.longest) {
    text += concat("\nTricks in a finite game, mean ",
                   decimal(ratio(tally.total_tricks, tally.finite_games()), 2), ":\n",
                   histogram_text(tally.lengths, count_width),
                   example_text("The longest finite deal", *tally.longest));
  }
  return text +
         (tally.endless ? example_text("An endless deal", *tally.endless) : "\nNo endless deal was found.\n");
}

std::string json_report(const Study& study, const Tally& tally) {
  std::string text;
  const auto field = [&text](std::string_view key, const auto& value) {
    text += concat(text.empty() ? "{" : ", ", "\"", key, "\": ", value);
  };
  const auto deal_of = [](const std::optional<Example>& example) {
    return example ? concat("[", joined(example->cards, ", "), "]") : "null";
  };
  field("cards", study.cards);
  field("seed", study.seed ? concat(*study.seed) : "null");
  field("games", tally.games());
  for (size_t i = 0; i < tally.by_ending.size(); ++i) {
    field(ending_labels_and_keys[i].second, tally.by_ending[i]);
  }
  field("partial", tally.is_partial ? "true" : "false");
  field("total_tricks", tally.total_tricks);
  field("mean_tricks", decimal(ratio(tally.total_tricks, tally.finite_games()), 10));
  field("longest", tally.longest ? tally.longest->outcome.tricks : 0);
  field("longest_deal", deal_of(tally.longest));
  field("endless_deal", deal_of(tally.endless));
  if (study.part) field("part", concat("\"", study.part->index, "/", study.part->count, "\""));
  return text + "}\n";
}

}  // namespace drunkard
