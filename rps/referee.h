// Judges one tournament as its lists open and close. It keeps only the players who still await an opponent:
// one for each open list, or the logarithm of its length.
#pragma once

#include <cassert>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/messages.h"
#include "common/simd.h"
#include "rps/rules.h"

namespace rps {

struct Fault {
  enum class Kind { wrong_number_of_players, no_such_strategy };

  Kind kind;
  std::string cause;
  // Where the player at fault is. A wrong number of players has no such place, and is reported at the list
  // that has just closed.
  std::optional<common::Place> place;

  std::string_view name() const {
    return kind == Kind::no_such_strategy ? "NoSuchStrategyError" : "WrongNumberOfPlayersError";
  }
};

// Follows a tournament: each match is between the last two players still in.
struct Spectator {
  std::function<void(std::string_view name, char strategy)> enters;
  std::function<void(bool second_wins)> match;
};

class Referee {
 public:
  explicit Referee(const Spectator* spectator = nullptr) : spectator_(spectator) {}

  // Forgets the last tournament.
  void reset();

  void open_list() { lists_.emplace_back(); }
  // Returns false if this list is where the tournament's fault was found.
  bool close_list();

  // A player outside any list is the whole tournament, and a fault.
  void add_player(std::string_view name, char strategy);
  // `strategy` as a message should show it; empty if it is missing.
  void add_player_without_strategy(std::string_view name, std::string_view strategy, common::Place place);
  // An item that is neither a player nor a list, as a message should show it.
  void add_stray_value(std::string_view value, common::Place place);

  // The first fault found. If there is none once all lists are closed, there is a champion.
  const std::optional<Fault>& fault() const { return fault_; }
  Player champion() const;

 private:
  struct List {
    uint64_t items = 0;
    bool has_bare_player = false;
    // Whether the last of `deferred_faults_` is this list's.
    bool has_deferred_fault = false;

    bool count_is_right() const {
      return items == 2 || (items > 0 && (items & (items - 1)) == 0 && !has_bare_player);
    }
  };

  struct Contender {
    std::vector<char> name;
    size_t name_size = 0;
    char strategy = 0;
    Move move = Move::invalid;
  };

  void count_item();
  void defer_fault(Fault fault);
  void make_room(size_t name_size);
  void reject_lone_player(std::string_view name);
  void reject_list(const List& list);

  const Spectator* spectator_;
  std::vector<List> lists_;
  // Faults of single items. Each waits until its list closes, since a wrong number of players is reported in
  // its place.
  std::vector<Fault> deferred_faults_;
  // The first `still_in_` are still in; the others are free. A match swaps two pointers, and copies no name.
  std::vector<std::unique_ptr<Contender>> contenders_;
  size_t still_in_ = 0;
  std::optional<Fault> fault_;
};

inline void Referee::add_player(std::string_view name, char strategy) {
  assert(move_of(strategy) != Move::invalid);
  if (fault_) return;
  if (lists_.empty()) return reject_lone_player(name);
  if (still_in_ == contenders_.size() || contenders_[still_in_]->name.size() < name.size()) {
    make_room(name.size());
  }
  Contender& contender = *contenders_[still_in_++];
  contender.name_size = name.copy(contender.name.data(), name.size());
  contender.strategy = strategy;
  contender.move = move_of(strategy);
  if (spectator_ != nullptr) spectator_->enters(name, strategy);
  lists_.back().has_bare_player = true;
  count_item();
}

ALWAYS_INLINE bool Referee::close_list() {
  assert(!lists_.empty());
  const List& list = lists_.back();
  const bool at_fault = !fault_ && (!list.count_is_right() || list.has_deferred_fault);
  if (at_fault) reject_list(list);
  lists_.pop_back();
  if (!fault_ && !lists_.empty()) count_item();
  return !at_fault;
}

// Items pair off like the carries of a binary counter: the 2nd plays once, the 4th twice, the 8th three
// times.
ALWAYS_INLINE void Referee::count_item() {
  for (uint64_t items = ++lists_.back().items; items % 2 == 0; items /= 2) {
    std::unique_ptr<Contender>* const pair = &contenders_[--still_in_ - 1];
    const bool second_wins = beats(pair[1]->move, pair[0]->move);
    pair[0].swap(pair[second_wins]);
    if (spectator_ != nullptr) spectator_->match(second_wins);
  }
}

}  // namespace rps
