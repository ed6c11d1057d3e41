#include "wordgrid/search/cell_set.h"

#include <algorithm>

namespace wordgrid {

size_t CellSet::size() const {
  size_t count = 0;
  for (const uint64_t bits : chunks_) count += static_cast<size_t>(std::popcount(bits));
  return count;
}

void CellSet::insert(Cell cell) {
  cover(cell / 64, cell / 64 + 1);
  chunks_[cell / 64 - first_] |= uint64_t{1} << cell % 64;
}

CellSet& CellSet::operator|=(const CellSet& other) {
  if (!other.empty()) cover(other.first_, other.first_ + other.span());
  for (size_t i = 0; i < other.span(); ++i) chunks_[other.first_ + i - first_] |= other.chunks_[i];
  return *this;
}

CellSet& CellSet::operator&=(const CellSet& other) {
  for (size_t i = 0; i < span(); ++i) chunks_[i] &= other.chunk(first_ + i);
  trim();
  return *this;
}

CellSet& CellSet::operator-=(const CellSet& other) {
  for (size_t i = 0; i < span(); ++i) chunks_[i] &= ~other.chunk(first_ + i);
  trim();
  return *this;
}

CellSet CellSet::neighbours(Cell stride) const {
  // A row is `whole` chunks and `part` bits long; `part` is never 0, because the stride is an odd multiple
  // of 8.
  const size_t whole = stride / 64;
  const size_t part = stride % 64;
  const size_t margin = whole + 2;
  std::vector<uint64_t> wider(span() + 2 * margin);
  for (size_t at = margin - 1; at <= margin + span(); ++at) {
    const size_t index = first_ + at - margin;
    const uint64_t beside =
        chunk(index) << 1 | chunk(index - 1) >> 63 | chunk(index) >> 1 | chunk(index + 1) << 63;
    const uint64_t three_wide = beside | chunk(index);
    wider[at] |= beside;
    wider[at + whole] |= three_wide << part;
    wider[at + whole + 1] |= three_wide >> (64 - part);
    wider[at - whole] |= three_wide >> part;
    wider[at - whole - 1] |= three_wide << (64 - part);
  }
  // The margin may start before cell 0, but the grid's border keeps that part empty and `trim` removes it.
  CellSet result;
  result.first_ = first_ - margin;
  result.chunks_ = std::move(wider);
  result.trim();
  return result;
}

std::vector<Cell> CellSet::members() const {
  std::vector<Cell> cells;
  any_of([&cells](Cell cell) {
    cells.push_back(cell);
    return false;
  });
  return cells;
}

void CellSet::cover(size_t first, size_t end) {
  if (empty()) first_ = first;
  if (first < first_) chunks_.insert(chunks_.begin(), first_ - first, 0);
  first_ = std::min(first_, first);
  if (end > first_ + span()) chunks_.resize(end - first_);
}

void CellSet::trim() {
  while (!empty() && chunks_.back() == 0) chunks_.pop_back();
  const auto first_member = std::ranges::find_if(chunks_, [](uint64_t bits) { return bits != 0; });
  first_ += static_cast<size_t>(first_member - chunks_.begin());
  chunks_.erase(chunks_.begin(), first_member);
}

}  // namespace wordgrid
