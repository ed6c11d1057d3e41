#include "wordgrid/search/trace/hard/candidates.h"

#include <algorithm>

#include "wordgrid/search/trace/hard/region.h"

namespace wordgrid {

void Supply::add(const Grid& grid, Cell cell) {
  if (grid.is_choice(cell)) {
    ++choices_;
  } else {
    for (const Letter letter : grid.letters_at(cell)) ++counts_[letter];
  }
}

bool Supply::covers(WordView letters) const {
  PerLetter<uint32_t> demand{};
  size_t lacking = 0;
  for (const Letter letter : letters) lacking += is_foreign(letter) || ++demand[letter] > counts_[letter];
  return lacking <= choices_;
}

size_t Candidates::rarest_position() const {
  std::pair<size_t, size_t> rarest = {SIZE_MAX, 0};
  for (size_t i = 0; i < word_.size(); ++i) rarest = std::min(rarest, {count_at(i), i});
  return rarest.second;
}

bool Candidates::have_enough_letters(const std::vector<Cell>& cells, WordView letters) const {
  Supply supply;
  for (const Cell cell : cells) supply.add(grid_, cell);
  return supply.covers(letters);
}

// Sets `cells` to those of `among` that touch one of the `others`, or are one of its tiles. A tile can hold
// two positions in a row.
void Candidates::assign_beside(const CellSet& others, const CellSet& among, CellSet& cells,
                               const Budget& budget) const {
  room_.assign_neighbours(others);
  budget.spend(room_.cost());
  if (!letters_.long_tiles.empty()) {
    CellSet within = others;
    within &= letters_.long_tiles;
    room_ |= within;
  }
  cells.assign_common(room_, among);
}

bool Candidates::narrow(const ReachSets& reach, const Budget& budget) {
  const size_t stored = std::min(word_.size(), tuning::most_candidate_bytes / (grid_.cells_end() / 8 + 512));
  for (size_t i = 0; i < stored; ++i) {
    if (budget.is_spent()) return true;
    CellSet cells = letters_.with(word_[i]);
    budget.spend(cells.cost());
    if (i < tuning::longest_reach) {
      // Reach sets have the tile QU only for its U, but it is a candidate for Q too. So all tiles are kept.
      cells &= letters_.long_tiles;
      cells |= reach.ends(i + 1);
    } else {
      assign_beside(narrowed_.back(), cells, cells, budget);
    }
    narrowed_.push_back(std::move(cells));
  }
  return narrow_until_stable(budget);
}

bool Candidates::assume(size_t position, Cell cell, const Budget& budget) {
  if (position < narrowed_.size()) {
    narrowed_[position] = letters_.none;
    narrowed_[position].insert(cell);
  }
  return narrow_until_stable(budget);
}

bool Candidates::narrow_until_stable(const Budget& budget) {
  do {
    if (!sweep(budget)) return false;
    counts_.clear();
    for (const CellSet& cells : narrowed_) counts_.push_back(cells.size());
  } while (!budget.is_spent() && reserve_forced_cells());
  return true;
}

// Keeps the candidates that touch one of the next position, then those that touch one of the previous.
bool Candidates::sweep(const Budget& budget) {
  for (size_t i = narrowed_.size() - 1; i > 0 && !budget.is_spent(); --i) {
    assign_beside(narrowed_[i], narrowed_[i - 1], narrowed_[i - 1], budget);
  }
  for (size_t i = 1; i < narrowed_.size() && !budget.is_spent(); ++i) {
    assign_beside(narrowed_[i - 1], narrowed_[i], narrowed_[i], budget);
  }
  return std::ranges::none_of(narrowed_, &CellSet::empty);
}

// A cell that is the only candidate of one position can serve no other. Returns whether anything changed.
bool Candidates::reserve_forced_cells() {
  CellSet reserved = letters_.none;
  std::vector<size_t> others;
  for (size_t i = 0; i < narrowed_.size(); ++i) {
    const Cell only = counts_[i] == 1 ? narrowed_[i].members()[0] : 0;
    if (only != 0 && !letters_.long_tiles.contains(only) && !reserved.contains(only)) {
      reserved.insert(only);
    } else {
      others.push_back(i);
    }
  }
  bool changed = false;
  for (const size_t i : others) {
    narrowed_[i] -= reserved;
    changed |= narrowed_[i].size() < counts_[i];
  }
  return changed;
}

std::vector<Cell> Candidates::in_roomy_regions(size_t position, const Budget& budget) const {
  CellSet usable = letters_.none;
  for (size_t i = 0; i < word_.size(); ++i) usable |= at(i);
  Regions regions(grid_, usable);
  std::vector<Cell> roomy;
  for (const Cell seed : at(position).members()) {
    const Region region = regions.take(seed);
    budget.spend(2 * region.cells.size());
    if (region.most_letters_on_a_path < word_.size() || !have_enough_letters(region.cells, word_)) continue;
    std::ranges::copy_if(region.cells, std::back_inserter(roomy),
                         [&](Cell cell) { return at(position).contains(cell); });
  }
  return roomy;
}

bool Candidates::can_finish(const PartialPath& partial, const std::vector<Cell>& used,
                            const Budget& budget) const {
  CellSet taken = letters_.none;
  for (const Cell cell : used) taken.insert(cell);
  budget.spend(grid_.cells_end() / 1024 + used.size() / 4);
  // Each end needs room for its own letters, and the two together for all of them.
  CellSet both_rooms = letters_.none;
  Word both_parts;
  for (const bool forward : {false, true}) {
    const WordView part = forward ? word_.substr(partial.end) : word_.substr(0, partial.begin);
    CellSet frontier = letters_.none;
    CellSet room = letters_.none;
    frontier.insert(forward ? partial.back : partial.front);
    for (size_t i = 0; i < part.size(); ++i) {
      assign_beside(frontier, at(forward ? partial.end + i : partial.begin - 1 - i), frontier, budget);
      frontier -= taken;
      if (frontier.empty()) return false;
      if (budget.is_spent()) return true;
      room |= frontier;
    }
    if (!have_enough_letters(room.members(), part)) return false;
    both_rooms |= room;
    both_parts += part;
  }
  return have_enough_letters(both_rooms.members(), both_parts);
}

}  // namespace wordgrid
