#include "wordgrid/search/candidates.h"

#include <algorithm>

namespace wordgrid {
namespace {

// 64 MiB of bits. Positions past that keep all the cells of their letter.
constexpr size_t most_stored_chunks = size_t{8} << 20;

bool supplies(const PerLetter<size_t>& supply, WordView letters) {
  PerLetter<uint32_t> demand{};
  return std::ranges::all_of(letters, [&](Letter letter) { return ++demand[letter] <= supply[letter]; });
}

}  // namespace

LetterMap::LetterMap(const Grid& grid) {
  for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
    if (grid.letters_at(cell).size() > 1) tiles.insert(cell);
    for (const Letter letter : grid.letters_at(cell)) {
      ++counts[letter];
      cells[letter].insert(cell);
    }
  }
}

size_t Candidates::rarest_position() const {
  std::pair<size_t, size_t> rarest = {SIZE_MAX, 0};
  for (size_t i = 0; i < word_.size(); ++i) rarest = std::min(rarest, {count_at(i), i});
  return rarest.second;
}

bool Candidates::grid_has_enough_letters() const { return supplies(map_.counts, word_); }

bool Candidates::have_enough_letters(const std::vector<Cell>& cells, WordView letters) const {
  PerLetter<size_t> supply{};
  for (const Cell cell : cells) {
    for (const Letter letter : grid_.letters_at(cell)) ++supply[letter];
  }
  return supplies(supply, letters);
}

// Where the next letter can be: in a neighbour, or further on in the same tile.
CellSet Candidates::onward_from(const CellSet& cells, const Budget& budget) const {
  budget.spend(4 + cells.span() / 4);
  CellSet onward = cells.neighbours(grid_.stride());
  if (!map_.tiles.empty()) onward |= CellSet(cells) &= map_.tiles;
  return onward;
}

bool Candidates::narrow(const Budget& budget) {
  narrowed_ = {at(0)};
  for (size_t stored = 0; narrowed_.size() < word_.size() && stored < most_stored_chunks;) {
    if (budget.is_spent()) return true;
    // A copy, which takes no more memory than its members need.
    narrowed_.push_back(onward_from(narrowed_.back(), budget) &= at(narrowed_.size()));
    stored += narrowed_.back().span();
  }
  return settle(budget);
}

bool Candidates::assume(size_t position, Cell cell, const Budget& budget) {
  if (position < narrowed_.size()) narrowed_[position] = CellSet(cell);
  return settle(budget);
}

bool Candidates::settle(const Budget& budget) {
  do {
    if (!sweep(budget)) return false;
  } while (!budget.is_spent() && reserve_forced_cells());
  return true;
}

// Keeps the candidates that touch one of the next position, then those that touch one of the previous.
bool Candidates::sweep(const Budget& budget) {
  for (size_t i = narrowed_.size() - 1; i > 0 && !budget.is_spent(); --i) {
    narrowed_[i - 1] &= onward_from(narrowed_[i], budget);
  }
  for (size_t i = 1; i < narrowed_.size() && !budget.is_spent(); ++i) {
    narrowed_[i] &= onward_from(narrowed_[i - 1], budget);
  }
  return std::ranges::none_of(narrowed_, &CellSet::empty);
}

// A cell that is the only candidate of one position can serve no other. Returns whether anything changed.
bool Candidates::reserve_forced_cells() {
  CellSet reserved;
  std::vector<CellSet*> others;
  for (CellSet& cells : narrowed_) {
    const Cell only = cells.size() == 1 ? cells.members()[0] : 0;
    if (only != 0 && !map_.tiles.contains(only) && !reserved.contains(only)) {
      reserved.insert(only);
    } else {
      others.push_back(&cells);
    }
  }
  bool changed = false;
  for (CellSet* cells : others) {
    const size_t before = cells->size();
    changed = (*cells -= reserved).size() < before || changed;
  }
  return changed;
}

std::vector<Cell> Candidates::in_roomy_regions(size_t position, const Budget& budget) const {
  CellSet usable;
  for (size_t i = 0; i < word_.size(); ++i) usable |= at(i);
  std::vector<bool> reached(grid_.cells_end());
  std::vector<Cell> roomy;
  for (const Cell seed : at(position).members()) {
    if (reached[seed]) continue;
    reached[seed] = true;
    std::vector<Cell> region = {seed};
    for (size_t i = 0; i < region.size(); ++i) {
      for (const Cell step : grid_.steps()) {
        const Cell cell = region[i] + step;
        if (!usable.contains(cell) || reached[cell]) continue;
        reached[cell] = true;
        region.push_back(cell);
      }
    }
    budget.spend(region.size());
    if (!have_enough_letters(region, word_)) continue;
    std::ranges::copy_if(region, std::back_inserter(roomy),
                         [&](Cell cell) { return at(position).contains(cell); });
  }
  return roomy;
}

bool Candidates::can_finish(const Stretch& stretch, const CellSet& used, const Budget& budget) const {
  // Each end needs room for its own letters, and the two together for all of them.
  CellSet both_rooms;
  Word both_parts;
  for (const bool forward : {false, true}) {
    const WordView part = forward ? word_.substr(stretch.end) : word_.substr(0, stretch.begin);
    CellSet frontier(forward ? stretch.back : stretch.front);
    CellSet room;
    for (size_t i = 0; i < part.size(); ++i) {
      frontier = onward_from(frontier, budget);
      frontier &= at(forward ? stretch.end + i : stretch.begin - 1 - i);
      if ((frontier -= used).empty()) return false;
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
