#include "wordgrid/output/ranked_words.h"

#include <algorithm>
#include <utility>

#include "wordgrid/puzzle/letters.h"

namespace wordgrid {

void RankedWords::arrange(const Arrangement& arrangement) {
  if (arrangement.top || arrangement.order == Order::length) keep_longest(arrangement.top.value_or(SIZE_MAX));
  if (arrangement.order == Order::alpha) {
    sort_alphabetically(entries_.data(), entries_.data() + entries_.size());
  }
}

// Longest first, and then alphabetical. A counting sort by length leaves out the lengths that come too late.
void RankedWords::keep_longest(size_t count) {
  std::vector<size_t> places;
  for (const Entry& entry : entries_) {
    if (entry.length >= places.size()) places.resize(entry.length + 16);
    ++places[entry.length];
  }
  size_t kept = 0;
  size_t shortest = places.size();
  while (shortest > 0 && kept < count) {
    const size_t of_this_length = std::exchange(places[--shortest], kept);
    kept += of_this_length;
  }
  std::vector<Entry> sorted(kept);
  for (const Entry& entry : entries_) {
    if (entry.length >= shortest) sorted[places[entry.length]++] = entry;
  }
  for (size_t length = places.size(), start = 0; length-- > shortest; start = places[length]) {
    sort_alphabetically(sorted.data() + start, sorted.data() + places[length]);
  }
  sorted.resize(std::min(kept, count));
  entries_.assign(sorted.begin(), sorted.end());
}

// A merge sort that moves only what is out of place. Words come nearly in order, and then each is compared
// once.
void RankedWords::sort_alphabetically(Entry* first, Entry* end) const {
  if (end - first < 2) return;
  const auto less = [this](const Entry& one, const Entry& other) {
    return comes_before(spelling_of(one), spelling_of(other));
  };
  Entry* const middle = first + (end - first) / 2;
  sort_alphabetically(first, middle);
  sort_alphabetically(middle, end);
  if (!less(*middle, middle[-1])) return;
  std::inplace_merge(std::upper_bound(first, middle, *middle, less), middle,
                     std::lower_bound(middle, end, middle[-1], less), less);
}

}  // namespace wordgrid
