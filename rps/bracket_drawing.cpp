#include "rps/bracket_drawing.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "common/text/columns.h"

namespace rps {
namespace {

// Around each label: a space and a line after it, the corner, then a line and a space before the next.
constexpr size_t gutter = 5;

struct Strokes {
  const char* across;
  const char* upright;
  const char* top_corner;
  const char* bottom_corner;
  const char* fork_from_top;
  const char* fork_from_bottom;
};

constexpr Strokes light_strokes = {"─", "│", "┐", "┘", "├─ ", "├─ "};
constexpr Strokes heavy_strokes = {"━", "┃", "┓", "┛", "┡━ ", "┢━ "};

std::string repeated(std::string_view text, size_t times) {
  std::string result;
  for (size_t i = 0; i < times; ++i) result += text;
  return result;
}

}  // namespace

void BracketDrawing::clear() {
  labels_.clear();
  nodes_.clear();
  still_in_.clear();
  label_bytes_ = 0;
  overflowed_ = false;
}

void BracketDrawing::add_player(std::string_view name, char strategy) {
  label_bytes_ += name.size();
  overflowed_ = labels_.size() == most_players || label_bytes_ > most_characters;
  if (overflowed_) return;
  still_in_.push_back(nodes_.size());
  nodes_.push_back({labels_.size()});
  labels_.push_back(common::printable(name) + " (" + strategy + ")");
}

void BracketDrawing::add_match(bool second_wins) {
  if (overflowed_) return;
  const size_t second = still_in_.back();
  still_in_.pop_back();
  const size_t first = std::exchange(still_in_.back(), nodes_.size());
  const size_t round = 1 + std::max(nodes_[first].round, nodes_[second].round);
  nodes_.push_back({nodes_[second_wins ? second : first].winner, round, first, second});
}

std::vector<size_t> BracketDrawing::column_widths() const {
  assert(still_in_.size() == 1 && !overflowed_);
  std::vector<size_t> label_widths(labels_.size());
  std::ranges::transform(labels_, label_widths.begin(), common::display_width);
  std::vector<size_t> widths(nodes_.back().round + 1);
  for (const Node& node : nodes_) {
    widths[node.round] = std::max(widths[node.round], label_widths[node.winner]);
  }
  return widths;
}

bool BracketDrawing::is_too_large() const {
  if (overflowed_) return true;
  const std::vector<size_t> widths = column_widths();
  return nodes_.size() * std::accumulate(widths.begin(), widths.end(), gutter * widths.size()) >
         most_characters;
}

// Top to bottom: a match lies between its two sides.
std::vector<BracketDrawing::Side> BracketDrawing::rows() const {
  std::vector<Side> rows;
  std::vector<Side> above;
  for (Side side = {nodes_.size() - 1, 0, false};;) {
    for (; nodes_[side.node].round > 0; side = {nodes_[side.node].first, nodes_[side.node].round, true}) {
      above.push_back(side);
    }
    rows.push_back(side);
    if (above.empty()) return rows;
    rows.push_back(above.back());
    const Node& match = nodes_[above.back().node];
    above.pop_back();
    side = {match.second, match.round, false};
  }
}

void BracketDrawing::draw(bool colour, const std::function<void(std::string_view line)>& write) const {
  const std::vector<size_t> widths = column_widths();
  // Where each round's upright line stands; its labels start three columns further on.
  std::vector<size_t> uprights(widths.size() + 1);
  const auto label_column = [&](size_t round) { return round == 0 ? 0 : uprights[round] + 3; };
  for (size_t round = 0; round < widths.size(); ++round) {
    uprights[round + 1] = label_column(round) + widths[round] + 2;
  }
  // For each round, the piece of upright line that passes the current row, if any.
  std::vector<std::string> passing(widths.size());

  const auto strokes_of = [this](size_t node) {
    return is_on_champions_path(node) ? heavy_strokes : light_strokes;
  };
  const auto coloured = [&](const std::string& text, size_t node) {
    return common::highlighted(text, colour && is_on_champions_path(node));
  };

  for (const Side& side : rows()) {
    const Node& node = nodes_[side.node];
    const Strokes strokes = strokes_of(side.node);
    std::string piece = labels_[node.winner];
    size_t column = label_column(node.round) + common::display_width(piece);
    if (node.round > 0) {
      piece.insert(0, is_on_champions_path(node.first) ? strokes.fork_from_top : strokes.fork_from_bottom);
      passing[node.round] = coloured(strokes_of(node.second).upright, node.second);
    }
    if (side.parent_round > 0) {
      piece += ' ';
      piece += repeated(strokes.across, uprights[side.parent_round] - column - 1);
      piece += side.is_first ? strokes.top_corner : strokes.bottom_corner;
      column = uprights[side.parent_round] + 1;
      passing[side.parent_round] = side.is_first ? coloured(strokes.upright, side.node) : "";
    }
    std::string line = std::string(uprights[node.round], ' ') + coloured(piece, side.node);
    for (size_t round = std::max(node.round, side.parent_round) + 1; round < passing.size(); ++round) {
      if (passing[round].empty()) continue;
      line.append(uprights[round] - column, ' ') += passing[round];
      column = uprights[round] + 1;
    }
    write(line + '\n');
  }
}

}  // namespace rps
