// Draws a tournament sideways: players on the left, a column for each round, the champion's path in heavy
// lines.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "rps/referee.h"

namespace rps {

class BracketDrawing {
 public:
  // Unlike the referee, a drawing must remember everybody.
  static constexpr size_t most_players = size_t{1} << 20;
  static constexpr uint64_t most_characters = uint64_t{1} << 28;

  // For the referee. Lasts as long as the drawing.
  const Spectator& spectator() const { return spectator_; }
  void clear();

  bool is_too_large() const;
  void draw(bool colour, const std::function<void(std::string_view line)>& write) const;

 private:
  // A player, or a match. Each is one row of the drawing.
  struct Node {
    size_t winner;
    // 0 for a player; a match comes one after the later of its two sides.
    size_t round = 0;
    size_t first = 0;
    size_t second = 0;
  };

  // A node as one side of the match that it leads to. The final has a `parent_round` of 0.
  struct Side {
    size_t node;
    size_t parent_round;
    bool is_first;
  };

  void add_player(std::string_view name, char strategy);
  void add_match(bool second_wins);
  std::vector<size_t> column_widths() const;
  std::vector<Side> rows() const;
  bool is_on_champions_path(size_t node) const { return nodes_[node].winner == nodes_.back().winner; }

  Spectator spectator_ = {[this](std::string_view name, char strategy) { add_player(name, strategy); },
                          [this](bool second_wins) { add_match(second_wins); }};
  std::vector<std::string> labels_;
  std::vector<Node> nodes_;
  std::vector<size_t> still_in_;
  uint64_t label_bytes_ = 0;
  bool overflowed_ = false;
};

}  // namespace rps
