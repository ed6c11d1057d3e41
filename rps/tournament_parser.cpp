#include "rps/tournament_parser.h"

#include <algorithm>

#include "rps/plain_player.h"

namespace rps {

using common::describe;
using common::end_of_text;

TournamentParser::TournamentParser(common::TextReader& reader, Referee& referee, common::Simd simd)
    : cursor_(reader), referee_(referee), simd_(simd) {
  cursor_.before_refill = [this] { locate_open_brackets(); };
}

bool TournamentParser::parse_next() {
  if (!skip_code()) return false;
  referee_.reset();
  start_ = cursor_.place();
  is_argument_ ? parse_arguments() : parse_whole_item();
  return true;
}

void TournamentParser::parse_whole_item() {
  parse_item();
  while (!brackets_.empty()) {
    parse_plain_lists();
    if (!brackets_.empty()) parse_step();
  }
}

// The arguments of a call are judged as a list: two players are a match, and one tournament is itself.
void TournamentParser::parse_arguments() {
  referee_.open_list();
  do {
    parse_whole_item();
  } while (next_token() == ',' && cursor_.take(',') && next_token() != ')' && cursor_.peek() != end_of_text);
  if (!referee_.close_list()) faulty_list_ = start_;
}

// Passes the code around a pasted list. Returns whether a list follows.
bool TournamentParser::skip_code() {
  bool in_identifier = false;
  for (char32_t previous = 0;; cursor_.advance()) {
    const uint64_t before = cursor_.offset();
    const char32_t code = next_token();
    is_argument_ = in_identifier || previous == '(';
    if (code == end_of_text || code == '[' || code == '%') return code != end_of_text;
    const bool goes_on = in_identifier && cursor_.offset() == before;
    // As in Cup.new().champion and Rps::Game.
    const bool joins_names =
        (code == '.' || code == ':') && (in_identifier || previous == ')' || previous == ':');
    in_identifier = is_word_character(code) && (goes_on || !common::is_digit(code));
    if (!in_identifier && !joins_names &&
        std::u32string_view(U"=();@$").find(code) == std::u32string_view::npos) {
      fail_expecting("a list");
    }
    previous = code;
  }
}

// The fast path: takes plain lists straight from the buffer, and stops at anything else, right or wrong.
void TournamentParser::parse_plain_lists() {
  PlainScanner text(cursor_.buffered(), simd_);
  const char* const start = text.position();
  const uint64_t start_offset = cursor_.offset();
  bool after_item = after_item_;
  NameRoom name_room;
  while (true) {
    if (after_item && text.take(',')) after_item = false;
    if (text.take(']')) {
      close_list();
      after_item = true;
      if (brackets_.empty()) break;
      continue;
    }
    PlainScanner inside = text;
    if (after_item || !inside.take('[')) break;
    if (inside.peek() == '[' && brackets_.size() < deepest_nesting) {
      // Built in place: copying a temporary would wait for its stores.
      brackets_.emplace_back().offset = start_offset + static_cast<uint64_t>(text.position() - start);
      referee_.open_list();
    } else {
      const std::optional<PlainPlayer> player = inside.take_player(name_room);
      if (!player || player->name.size() > longest_name) break;
      referee_.add_player(player->name, player->strategy);
      after_item = true;
    }
    text = inside;
  }
  cursor_.skip(static_cast<size_t>(text.position() - start));
  after_item_ = after_item;
}

void TournamentParser::parse_step() {
  locate_open_brackets();  // Before any later place is asked for, so that the cursor never has to count anew.
  if (next_token() == ']') {
    cursor_.advance();
    close_list();
    after_item_ = true;
  } else if (!after_item_) {
    parse_item();
  } else if (cursor_.take(',')) {
    after_item_ = false;
  } else {
    fail_expecting("a comma or ]");
  }
}

void TournamentParser::parse_item() {
  const common::Place place = cursor_.place();
  if (brackets_.empty() && !referee_.fault()) faulty_list_ = place;  // A lone player has no list to close.
  after_item_ = true;
  if (cursor_.peek() == '%') return parse_listed_player();
  if (cursor_.peek() != '[') {
    const Literal value = expect_literal("a player or a list");
    return referee_.add_stray_value(value.shown(), place);
  }
  open_bracket();
  std::optional<Literal> first;
  const bool has_literal = starts_literal(next_token());
  const common::Place first_place = cursor_.place();
  if (has_literal) first = read_literal(cursor_);
  if (first && first->is_text) return parse_player(first->text, place);
  if (brackets_.size() > deepest_nesting) fail_too_deep();
  referee_.open_list();
  if (first) referee_.add_stray_value(first->shown(), first_place);
  after_item_ = first.has_value();
}

void TournamentParser::parse_listed_player() {
  const common::Place place = cursor_.place();
  const std::vector<std::string> words = read_word_list(cursor_, true);
  if (words.empty()) {
    referee_.open_list();
    if (!referee_.close_list()) faulty_list_ = place;
  } else {
    add_player(words[0], words.size() == 2 ? Literal{words[1], true} : Literal(), place);
  }
}

// Reads what follows the name, up to and with the closing bracket.
void TournamentParser::parse_player(std::string_view name, common::Place place) {
  const auto field_follows = [this] {
    if (next_token() != ']' && !cursor_.take(',')) fail_expecting("a comma or ]");
    return next_token() != ']';
  };
  Literal strategy;
  if (field_follows()) {
    const bool is_list = cursor_.peek() == '[' || cursor_.peek() == '%';
    if (is_list) skip_list();
    strategy = is_list ? Literal{"a list"} : expect_literal("a strategy");
    if (field_follows()) {
      if (cursor_.peek() == end_of_text) fail_expecting("]");
      cursor_.fail_at(cursor_.place(), third_field_message);
    }
  }
  cursor_.advance();
  drop_bracket();
  add_player(name, strategy, place);
}

// A list in place of a strategy must be well formed, but is not judged.
void TournamentParser::skip_list() {
  const size_t depth = brackets_.size();
  bool after_item = false;
  do {
    const char32_t code = next_token();
    if (code == ']') {
      cursor_.advance();
      drop_bracket();
    } else if (after_item) {
      if (!cursor_.take(',')) fail_expecting("a comma or ]");
    } else if (code == '[') {
      open_bracket();
      // The player's own brackets and the strategy's do not count.
      if (brackets_.size() > deepest_nesting + 2) fail_too_deep();
    } else if (code == '%') {
      read_word_list(cursor_, false);
    } else {
      expect_literal("a value");
    }
    after_item = code != '[' && code != ',';
  } while (brackets_.size() > depth);
}

Literal TournamentParser::expect_literal(std::string_view expected) {
  if (!starts_literal(cursor_.peek())) fail_expecting(expected);
  return read_literal(cursor_);
}

void TournamentParser::add_player(std::string_view name, const Literal& strategy, common::Place place) {
  if (strategy.is_text && move_of(strategy.text) != Move::invalid) {
    return referee_.add_player(name, strategy.text[0]);
  }
  referee_.add_player_without_strategy(name, strategy.shown(), place);
}

void TournamentParser::open_bracket() {
  brackets_.push_back({cursor_.offset()});
  locate_open_brackets();
  cursor_.advance();
}

inline void TournamentParser::close_list() {
  if (!referee_.close_list()) faulty_list_ = innermost_place();
  drop_bracket();
}

inline void TournamentParser::drop_bracket() {
  brackets_.pop_back();
  located_ = std::min(located_, brackets_.size());
}

void TournamentParser::locate_open_brackets() {
  for (; located_ < brackets_.size(); ++located_) {
    brackets_[located_].place = cursor_.place_of(brackets_[located_].offset);
  }
}

common::Place TournamentParser::innermost_place() {
  locate_open_brackets();
  return brackets_.back().place;
}

char32_t TournamentParser::next_token() {
  skip_space_and_comments(cursor_);
  return cursor_.peek();
}

void TournamentParser::fail_expecting(std::string_view expected) {
  if (cursor_.peek() == end_of_text) cursor_.fail_at(innermost_place(), "this bracket is never closed");
  const std::string found = describe(cursor_.peek());
  cursor_.fail_at(cursor_.place(), "expected ", expected, ", found ", found);
}

void TournamentParser::fail_too_deep() {
  cursor_.fail_at(innermost_place(), "lists are nested more than ", deepest_nesting,
                  " deep, which is the limit");
}

}  // namespace rps
