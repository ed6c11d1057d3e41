// wordgrid as a library: load a dictionary once, then find, score or trace on any number of boards.
//
//   const wordgrid::Lexicon lexicon("cat\nact\ndog\n", {.scoring = wordgrid::Scoring::boggle});
//   lexicon.score("ca/tx").words == 2
//
// A board is text in any form that `wordgrid --board` takes: "serspatglinesers", "ca/tx", or the lines of an
// input.txt. A dictionary is text in any form and encoding that words.txt may have. Results are in UTF-8.
//
// Only `from_file` touches a file, and nothing touches a signal or a stream. Callers need C++17.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "wordgrid/puzzle/rules.h"
#include "wordgrid/word_format.h"

namespace wordgrid {

// The message names the place and the cause: "board:2: row has 3 letters, expected 4".
struct BadInput : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

// Both count from 1.
struct Position {
  size_t row = 0;
  size_t column = 0;

  bool operator==(const Position& other) const { return row == other.row && column == other.column; }
  bool operator!=(const Position& other) const { return !(*this == other); }
};

struct FoundWord {
  // As the word's first line in the dictionary spells it.
  std::string word;
  uint64_t points = 0;
  // One of its paths, a position for each cell.
  std::vector<Position> path;
};

struct BoardScore {
  uint64_t words = 0;
  uint64_t points = 0;
};

// What a player's word and path come to.
struct Claim {
  // The first fault, in this order.
  enum class Verdict { accepted, too_short, not_in_dictionary, bad_path } verdict;
  // 0 unless accepted.
  uint64_t points;
  // As the word's first line in the dictionary spells it; empty unless accepted. Two claims are for the same
  // word if this is equal.
  std::string word = {};
};

// Tracing a word is NP-hard, and a board built for it can take for ever. This is called many times a second
// during a long search. It may throw to end the search, and the lexicon stays usable. It is not called while
// the trie is being built, since a throw would waste that work every time.
using Watchdog = std::function<void()>;

// Any number of threads may use one at once. Copies are cheap, and share the words.
class Lexicon {
 public:
  // Both keep a copy of the words, and throw BadInput.
  explicit Lexicon(std::string_view dictionary, const Rules& rules = {}, const WordFormat& format = {});
  static Lexicon from_file(const std::string& path, const Rules& rules = {}, const WordFormat& format = {});

  // Builds at once all that calls would build when they first need it, so that none stalls later. The trie
  // for Turkish boards is left out unless the rules say `turkish`.
  void prepare() const;

  // What the program would say of the dictionary on standard error, such as the form that it was read in.
  const std::vector<std::string>& notes() const;

  // Whether the dictionary has the word, however short. Case and letters count as they do for `find`.
  bool contains(std::string_view word) const;

  // A board at the frequencies of the dictionary's letters, as `wordgrid generate --words` prints it for that
  // seed. Throws BadInput unless both sides are from 1 to 1000 and the dictionary has a word.
  std::string random_board(size_t rows, size_t columns, uint64_t seed) const;

  // These five throw BadInput for a bad board, and for text that holds several.

  // The board's rows. A cell is a letter or a tile in capitals, "." for a hole, "?" for a blank, or such as
  // "О/И".
  std::vector<std::vector<std::string>> cells(std::string_view board) const;
  // Every word of the dictionary that can be traced, once, in no promised order.
  std::vector<FoundWord> find(std::string_view board, const Watchdog& watchdog = {}) const;
  // Their number and their points. This is faster than `find`.
  BoardScore score(std::string_view board, const Watchdog& watchdog = {}) const;
  // A path that spells the word, if there is one. The word may be short, and need not be in the dictionary.
  std::optional<std::vector<Position>> trace(std::string_view board, std::string_view word,
                                             const Watchdog& watchdog = {}) const;
  // For a server: whether a player's word counts along the path that they sent. A path is bad if it leaves
  // the board, steps on a hole, jumps, uses a cell twice or spells another word.
  Claim check(std::string_view board, std::string_view word, const std::vector<Position>& path) const;

 private:
  class Contents;

  explicit Lexicon(std::shared_ptr<Contents> contents);

  std::shared_ptr<Contents> contents_;
};

}  // namespace wordgrid
