#include "wordgrid/kit/planting.h"

#include <map>
#include <numeric>
#include <utility>

namespace wordgrid {
namespace {

// Words take random paths until one finds no room. From then on the planting is thrifty: each word takes the
// path that fills the fewest empty cells, as far as a short search can see. If a word still has no room, some
// other words are lifted off the board, and laid again after it.
class Planter {
 public:
  Planter(const Shape& shape, const std::vector<std::u16string>& words, const Budget& budget,
          common::Random& random)
      : shape_(shape),
        words_(words),
        budget_(budget),
        random_(random),
        sketch_{std::u16string(shape.area(), 0), std::vector<Cells>(words.size())},
        users_(shape.area()),
        is_on_path_(shape.area()),
        spare_cells_(static_cast<int64_t>(shape.area())) {
    for (const std::u16string& word : words) {
      assert(!word.empty() && word.size() <= longest_planted_word);
      std::map<char16_t, int64_t> counts;
      for (const char16_t letter : word) lacking_[letter] = std::max(lacking_[letter], ++counts[letter]);
    }
    for (const auto& [letter, count] : lacking_) spare_cells_ -= count;
  }

  std::optional<Sketch> run() {
    std::vector<size_t> waiting(words_.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    std::ranges::stable_sort(waiting, {}, [this](size_t word) { return words_[word].size(); });
    std::vector<size_t> laid;
    while (!waiting.empty()) {
      if (spare_cells_ < 0 || budget_.is_spent()) return std::nullopt;
      if (lay(waiting.back())) {
        laid.push_back(waiting.back());
        waiting.pop_back();
      } else if (std::exchange(is_thrifty_, true)) {
        make_room(laid, waiting);
      }
    }
    return std::move(sketch_);
  }

 private:
  using Cells = std::vector<size_t>;

  size_t below(size_t bound) { return random_.below(static_cast<uint32_t>(bound)); }

  // Mostly lifts one or two words, and now and then many.
  void make_room(std::vector<size_t>& laid, std::vector<size_t>& waiting) {
    const size_t count = below(16) == 0 ? 1 + below(laid.size() + 1) : 1 + below(2);
    for (size_t i = 0; i < count && !laid.empty(); ++i) {
      std::swap(laid[below(laid.size())], laid.back());
      for (const size_t cell : std::exchange(sketch_.paths[laid.back()], {})) release(cell);
      waiting.insert(waiting.end() - 1, laid.back());
      laid.pop_back();
    }
  }

  bool lay(size_t word) {
    word_ = words_[word];
    best_path_.clear();
    fresh_limit_ = word_.size() + 1;
    // A stride that has no factor in common with the area visits every cell.
    const size_t area = shape_.area();
    size_t stride = 1 + below(area);
    while (std::gcd(stride, area) != 1) ++stride;
    const uint64_t enough = budget_.clock() + 256 * word_.size();
    for (size_t i = 0, cell = below(area); i < area; ++i, cell = (cell + stride) % area) {
      if (best_path_.empty() ? budget_.is_spent() : budget_.clock() > enough || fresh_limit_ == 0) break;
      budget_.spend(1);
      last_step_ = budget_.clock() + 64 + 8 * word_.size();
      if (fits(cell, word_[0])) go_on_to(cell, 0);
    }
    for (size_t i = 0; i < best_path_.size(); ++i) occupy(best_path_[i], word_[i]);
    sketch_.paths[word] = best_path_;
    return !best_path_.empty();
  }

  // `fresh` cells of the path were empty before.
  void go_on_to(size_t cell, size_t fresh) {
    fresh += users_[cell] == 0;
    if (fresh >= fresh_limit_ || budget_.clock() >= last_step_) return;
    budget_.spend(1);
    occupy(cell, word_[path_.size()]);
    is_on_path_[cell] = true;
    path_.push_back(cell);
    if (path_.size() == word_.size()) {
      best_path_ = path_;
      fresh_limit_ = is_thrifty_ ? fresh : 0;
    } else {
      try_neighbours(cell, fresh);
    }
    path_.pop_back();
    is_on_path_[cell] = false;
    release(cell);
  }

  void try_neighbours(size_t cell, size_t fresh) {
    std::vector<std::pair<size_t, size_t>> ranked;
    shape_.visit_neighbours(cell, [&](size_t next) {
      if (fits(next, word_[path_.size()])) ranked.emplace_back(rank_of(next), next);
    });
    std::ranges::sort(ranked);
    for (const auto& [rank, next] : ranked) go_on_to(next, fresh);
  }

  // When thrifty, a shared cell goes first, and then the empty one that is easiest to strand.
  size_t rank_of(size_t cell) {
    size_t rank = 0;
    if (is_thrifty_ && users_[cell] == 0) {
      rank = 1;
      shape_.visit_neighbours(cell, [&](size_t next) { rank += users_[next] == 0; });
    }
    return 256 * rank + below(512);
  }

  bool fits(size_t cell, char16_t letter) {
    if (users_[cell] > 0) return sketch_.letters[cell] == letter && !is_on_path_[cell];
    return spare_cells_ > 0 || lacking_[letter] > 0;
  }

  void occupy(size_t cell, char16_t letter) {
    if (users_[cell]++ > 0) return;
    sketch_.letters[cell] = letter;
    spare_cells_ -= lacking_[letter]-- <= 0;
  }

  void release(size_t cell) {
    if (--users_[cell] == 0) spare_cells_ += ++lacking_[std::exchange(sketch_.letters[cell], 0)] <= 0;
  }

  const Shape& shape_;
  const std::vector<std::u16string>& words_;
  const Budget& budget_;
  common::Random& random_;
  Sketch sketch_;
  // By cell, how many paths use it.
  std::vector<uint32_t> users_;
  std::vector<bool> is_on_path_;
  // A board needs each letter as often as any one word has it. These count the copies of each letter that are
  // still lacking (below 0, the copies to spare), and the empty cells that would be left once none was
  // lacking.
  std::map<char16_t, int64_t> lacking_;
  int64_t spare_cells_;
  bool is_thrifty_ = false;

  // The search for one word. A better path than the best has fewer fresh cells than the limit.
  std::u16string_view word_;
  Cells path_;
  Cells best_path_;
  size_t fresh_limit_ = 0;
  uint64_t last_step_ = 0;
};

}  // namespace

std::optional<Sketch> plant(const Shape& shape, const std::vector<std::u16string>& words,
                            const Budget& budget, common::Random& random) {
  return Planter(shape, words, budget, random).run();
}

}  // namespace wordgrid
