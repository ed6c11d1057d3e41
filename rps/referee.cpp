#include "rps/referee.h"

#include <utility>

namespace rps {

using common::concat;
using common::excerpt;

void Referee::reset() {
  lists_.clear();
  objections_.clear();
  waiting_ = 0;
  fault_.reset();
}

void Referee::fault_lone_player(std::string_view name) {
  fault_ = {Fault::Kind::wrong_number_of_players, concat("player ", excerpt(name), " has no opponent"), {}};
}

void Referee::make_room(size_t name_size) {
  if (waiting_ == contenders_.size()) contenders_.push_back(std::make_unique<Contender>());
  contenders_[waiting_]->name.resize(name_size);
}

void Referee::add_player_without_strategy(std::string_view name, std::string_view strategy,
                                          common::Place place) {
  // A stand-in keeps the count right until the list is judged.
  add_player(name, 'R');
  const std::string deed = strategy.empty() ? "has no strategy" : concat("plays ", strategy);
  object({Fault::Kind::no_such_strategy,
          concat("player ", excerpt(name), " ", deed, ", expected Latin R, P or S"), place});
}

void Referee::add_stray_value(std::string_view value, common::Place place) {
  add_player(value, 'R');
  object({Fault::Kind::wrong_number_of_players, concat(value, " is neither a player nor a list of players"),
          place});
}

// A list keeps its first objection, except that an entry which is no player bears on the count and goes
// first.
void Referee::object(Fault fault) {
  if (fault_) return;
  if (!std::exchange(lists_.back().has_objection, true)) {
    objections_.push_back(std::move(fault));
  } else if (fault.kind < objections_.back().kind) {
    objections_.back() = std::move(fault);
  }
}

void Referee::fault_list(const List& list) {
  if (list.count_is_right()) {
    fault_ = std::move(objections_.back());
    return;
  }
  const std::string found = concat("list has ", list.entries, list.entries == 1 ? " entry" : " entries");
  const char* const expected = list.has_bare_player || list.entries == 0 ? "2" : "1, 2, 4, 8... sub-brackets";
  fault_ = {Fault::Kind::wrong_number_of_players, concat(found, ", expected ", expected), {}};
}

Player Referee::champion() const {
  const Contender& contender = *contenders_[0];
  return {{contender.name.data(), contender.name_size}, {contender.strategy}};
}

}  // namespace rps
