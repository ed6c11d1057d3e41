// For each prefix of a word, the cells where a walk that spells it can end; a walk may use a cell twice. One
// more letter keeps the neighbours that hold it. That costs the same however many walks there are, and the
// next word keeps the sets of the prefix that it shares.
#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "wordgrid/search/pacer.h"
#include "wordgrid/search/reach/cell_set.h"

namespace wordgrid {

class ReachSets {
 public:
  // Only so many letters of a word are followed, which bounds the memory.
  static constexpr size_t longest = 48;

  struct Step {
    CellSet ends;
    // The neighbours of `ends`, worked out when first needed.
    CellSet onward;
    bool has_onward = false;
    // Whether a longer prefix may have a walk.
    bool is_live = true;
  };

  ReachSets(const Grid& grid, bool avx2, Pacer& pacer) : grid_(grid), none_(grid, avx2), pacer_(pacer) {}

#ifndef CONTEST_ENTRY
  // Completes the last step of a prefix with the walks that end on a tile, or are partway through one.
  using TileStep = std::function<void(WordView prefix, std::vector<Step>& steps)>;
  TileStep tile_step;
#endif

  // Returns the length of the word's first prefix that has no walk, and so begins no word; 0 if there is
  // none.
  size_t dead_length(WordView word) {
    for (size_t i = 0; i < std::min(word.size(), longest); ++i) {
      if (i == word_.size() || word_[i] != word[i]) {
        word_.resize(i);
        append(word[i]);
      }
      if (!steps_[i + 1].is_live) return i + 1;
    }
    return 0;
  }

  // For the word last followed, up to `longest` letters or a dead prefix.
  const CellSet& ends(size_t length) const {
    assert(length > 0 && length <= word_.size());
    return steps_[length].ends;
  }

 private:
  // The cells that hold just this letter.
  const CellSet& cells_with(Letter letter) {
#ifndef CONTEST_ENTRY
    if (is_foreign(letter)) return none_;
#endif
    if (letter >= by_letter_.size()) by_letter_.resize(letter + 1U);
    if (by_letter_[letter]) return *by_letter_[letter];
    const std::string_view letters = grid_.lone_letters().text();
    by_letter_[letter].emplace(none_).assign(
        UINT64_MAX, [=](auto lanes, Four64& bits, size_t word) LANES_LOOP {
          for (size_t i = 0; i < 4 && 64 * (word + i) < letters.size(); ++i) {
            bits[i] = lanes.equal_bits(&letters[64 * (word + i)], static_cast<char>(letter));
          }
        });
    return *by_letter_[letter];
  }

  void append(Letter letter) {
    word_ += letter;
    while (steps_.size() <= word_.size()) steps_.push_back({none_, none_});
    Step& before = steps_[word_.size() - 1];
    Step& step = steps_[word_.size()];
    if (!std::exchange(before.has_onward, true)) before.onward.assign_neighbours(before.ends);
    const CellSet& cells = cells_with(letter);
    step.ends.assign_common(word_.size() == 1 ? cells : before.onward, cells);
    step.has_onward = false;
    step.is_live = !step.ends.empty();
#ifndef CONTEST_ENTRY
    assert(tile_step || !grid_.has_tiles());
    if (tile_step) tile_step(word_, steps_);
#endif
    pacer_.spend(before.onward.cost());
  }

  const Grid& grid_;
  CellSet none_;
  Pacer& pacer_;
  std::vector<std::optional<CellSet>> by_letter_;
  Word word_;
  // By length; the first is unused.
  std::vector<Step> steps_;
};

}  // namespace wordgrid
