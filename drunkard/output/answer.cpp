#include "drunkard/output/answer.h"

#include <array>

#include "common/messages.h"

namespace drunkard {

std::string answer_line(const Outcome& outcome, Judge judge) {
  using common::concat;
  const auto& [ending, tricks, period] = outcome;
  const bool is_win = ending == Ending::a_wins || ending == Ending::b_wins;
  const int winner = ending == Ending::a_wins ? 1 : 2;
  switch (judge) {
    case Judge::codeforces:
      if (is_win) return concat(tricks, " ", winner);
      if (ending == Ending::endless) return "-1";
      break;
    case Judge::codingame:
      if (is_win) return concat(winner, " ", tricks);
      if (ending == Ending::draw) return "PAT";
      break;
    case Judge::mccme:
      // An undecided game would have needed at least one trick more.
      if (ending == Ending::endless || tricks + (ending == Ending::undecided) > most_tricks_at_mccme) {
        return "botva";
      }
      if (is_win) return concat(winner == 1 ? "first " : "second ", tricks);
      break;
    case Judge::none:
      break;
  }
  constexpr std::array<std::string_view, 5> endings = {"A", "B", "DRAW", "DRAW endless", "UNDECIDED"};
  const std::string line = concat(endings[static_cast<size_t>(ending)], " ", tricks);
  return ending == Ending::endless ? concat(line, " ", period) : line;
}

}  // namespace drunkard
