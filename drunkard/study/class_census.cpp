#include "drunkard/study/class_census.h"

#include "common/bits.h"
#include "drunkard/study/decks.h"

namespace drunkard {
namespace {

constexpr size_t most_columns = most_census_cards / 2;
// Changing this would change what each part of a census is.
constexpr size_t lot_columns = 4;

Outcome mirrored(Outcome outcome) {
  if (outcome.ending == Ending::a_wins || outcome.ending == Ending::b_wins) {
    outcome.ending = outcome.ending == Ending::a_wins ? Ending::b_wins : Ending::a_wins;
  }
  return outcome;
}

class ClassCensus {
 public:
  ClassCensus(const Study& study, const std::function<uint64_t()>& next_lot,
              const std::function<void()>& checkpoint, Tally& tally)
      : engine_(study.rules, study.max_tricks, study.simd,
                [&checkpoint](uint64_t /*tricks*/) { checkpoint(); }),
        study_(study),
        next_lot_(next_lot),
        checkpoint_(checkpoint),
        tally_(tally),
        deal_(sorted_deck(study.cards)),
        member_(deal_),
        columns_(study.cards / 2),
        ranks_(study.cards / 4),
        is_symmetric_(study.rules.first != First::a),
        own_lot_(next_lot()) {
    assert(study.cards <= most_census_cards);
    copies_left_.fill(4);
  }

  // Lists every way to fill the columns from this one on, after so many finished tricks.
  void fill(size_t column, size_t tricks, size_t face_down_left) {
    const bool begins_lot = column == std::min(lot_columns, columns_);
    if (begins_lot && lots_seen_++ != own_lot_) return;
    column == columns_ ? play_splits(tricks) : fill_column(column, tricks, face_down_left);
    if (begins_lot) own_lot_ = next_lot_();
  }

 private:
  // The winner's card goes to B for now. In a war that stays unfinished, the cards lie as they are listed.
  void fill_column(size_t column, size_t tricks, size_t face_down_left) {
    const size_t face_down_in_war = face_down_left > 0 ? face_down_left - 1 : study_.rules.face_down;
    for (size_t of_b = 0; of_b < ranks_; ++of_b) {
      if (copies_left_[of_b] == 0) continue;
      --copies_left_[of_b];
      for (size_t of_a = 0; of_a < ranks_; ++of_a) {
        const bool decides = face_down_left == 0 && of_a != of_b;
        if (copies_left_[of_a] == 0 || (decides && !study_.rules.beats(of_b, of_a, ranks_ - 1))) continue;
        --copies_left_[of_a];
        deal_.cards()[column] = deal_.lowest() + of_a;
        deal_.cards()[columns_ + column] = deal_.lowest() + of_b;
        if (decides) trick_starts_[tricks + 1] = column + 1;
        fill(column + 1, tricks + decides, decides ? 0 : face_down_in_war);
        ++copies_left_[of_a];
      }
      ++copies_left_[of_b];
    }
  }

  void swap_hands_in(size_t first, size_t end) {
    for (size_t column = first; column < end; ++column) {
      std::swap(deal_.cards()[column], deal_.cards()[columns_ + column]);
    }
  }

  // Plays the class for each number of tricks that A wins. If the rules treat both players alike, a class in
  // which A wins fewer tricks than B also stands for the class with the hands exchanged.
  void play_splits(size_t tricks) {
    if (++sequences_ % 4096 == 0) checkpoint_();
    const size_t most_of_a = is_symmetric_ ? tricks / 2 : tricks;
    uint64_t deals = 1;
    for (size_t of_a = 0;; ++of_a) {
      play_class(tricks, of_a, deals, is_symmetric_ && 2 * of_a < tricks);
      if (of_a == most_of_a) break;
      swap_hands_in(trick_starts_[of_a], trick_starts_[of_a + 1]);
      deals = deals * (tricks - of_a) / (of_a + 1);
    }
    swap_hands_in(0, trick_starts_[most_of_a]);
  }

  void play_class(size_t tricks, size_t of_a, uint64_t deals, bool with_mirror) {
    const Outcome outcome = engine_.play_for_ending(deal_);
    const bool is_endless = outcome.ending == Ending::endless;
    // A cycle may begin within the first pass, so near the limit the members can differ.
    if (outcome.ending == Ending::undecided ||
        (is_endless && std::max<uint64_t>(outcome.tricks, tricks + 1) + outcome.period > study_.max_tricks)) {
      for_each_member(tricks, of_a, with_mirror,
                      [this] { tally_.add(index_of(member_), member_, engine_.play(member_)); });
      return;
    }
    tally_.count_games(outcome, deals);
    if (with_mirror) tally_.count_games(mirrored(outcome), deals);
    const std::optional<Example>& best = is_endless ? tally_.endless : tally_.longest;
    if (!is_endless && best && outcome.tricks < best->outcome.tricks) return;
    for_each_member(tricks, of_a, with_mirror, [&] {
      const bool is_record = !best || (!is_endless && outcome.tricks > best->outcome.tricks);
      if (is_record || member_.cards() < best->cards) {
        tally_.keep_if_best(index_of(member_), engine_.play(member_), member_.cards());
      }
    });
  }

  // Makes `member_` each deal of the class in turn.
  template <class Visit>
  void for_each_member(size_t tricks, size_t of_a, bool with_mirror, Visit visit) {
    std::vector<Rank>& cards = member_.cards();
    for (uint32_t won_by_a = 0; won_by_a < 1U << tricks; ++won_by_a) {
      if (common::count_bits(won_by_a) != of_a) continue;
      cards = deal_.cards();
      std::array<size_t, 2> next_trick = {of_a, 0};
      for (size_t turn = 0, place = 0; turn < tricks; ++turn) {
        const size_t trick = next_trick[won_by_a >> turn & 1]++;
        for (size_t column = trick_starts_[trick]; column < trick_starts_[trick + 1]; ++column, ++place) {
          cards[place] = deal_.cards()[column];
          cards[columns_ + place] = deal_.cards()[columns_ + column];
        }
      }
      visit();
      if (!with_mirror) continue;
      std::rotate(cards.begin(), cards.begin() + static_cast<std::ptrdiff_t>(columns_), cards.end());
      visit();
    }
  }

  Engine engine_;
  const Study& study_;
  const std::function<uint64_t()>& next_lot_;
  const std::function<void()>& checkpoint_;
  Tally& tally_;
  Deal deal_;
  Deal member_;
  size_t columns_;
  size_t ranks_;
  bool is_symmetric_;
  uint64_t own_lot_;
  uint64_t lots_seen_ = 0;
  uint64_t sequences_ = 0;
  std::array<size_t, most_census_cards / 4> copies_left_{};
  // The column at which each trick starts, and the one after the last.
  std::array<size_t, most_columns + 1> trick_starts_{};
};

}  // namespace

void play_classes(const Study& study, const std::function<uint64_t()>& next_lot,
                  const std::function<void()>& checkpoint, Tally& tally) {
  ClassCensus(study, next_lot, checkpoint, tally).fill(0, 0, 0);
}

}  // namespace drunkard
