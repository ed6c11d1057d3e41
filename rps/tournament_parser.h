// Reads tournaments from text and feeds them to a referee, with no recursion and no tree.
#pragma once

#include <vector>

#include "common/simd.h"
#include "common/text/text_cursor.h"
#include "rps/literals.h"
#include "rps/referee.h"

namespace rps {

// Lists within lists, not counting a player's own brackets.
inline constexpr size_t deepest_nesting = 100'000;

class TournamentParser {
 public:
  TournamentParser(common::TextReader& reader, Referee& referee, common::Simd simd);

  // Leaves the next tournament's result with the referee, or returns false at the end of the text.
  // Throws a Failure for text that cannot be parsed.
  bool parse_next();

  common::Place start_place() const { return start_; }
  common::Place fault_place() const {
    assert(referee_.fault());
    return referee_.fault()->place.value_or(faulty_list_);
  }

 private:
  struct OpenBracket {
    uint64_t offset;
    // The fast path works places out only later, when most brackets have closed and need none.
    common::Place place = {};
  };

  bool skip_code();
  void parse_whole_item();
  void parse_arguments();
  void parse_plain_lists();
  void parse_step();
  void parse_item();
  void parse_listed_player();
  void parse_player(std::string_view name, common::Place place);
  void skip_list();
  Literal expect_literal(std::string_view expected);
  void add_player(std::string_view name, const Literal& strategy, common::Place place);
  void open_bracket();
  void close_list();
  void drop_bracket();
  void locate_open_brackets();
  common::Place innermost_place();
  char32_t next_token();
  [[noreturn]] void fail_expecting(std::string_view expected);
  [[noreturn]] void fail_too_deep();

  common::TextCursor cursor_;
  Referee& referee_;
  common::Simd simd_;
  std::vector<OpenBracket> brackets_;
  // How many of `brackets_` have their place.
  size_t located_ = 0;
  // Whether the list that `skip_code` has come to follows the name of a method.
  bool is_argument_ = false;
  bool after_item_ = false;
  common::Place start_;
  common::Place faulty_list_;
};

}  // namespace rps
