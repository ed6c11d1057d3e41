// Rock-paper-scissors: names the winner of each game or tournament that is written as nested lists.
//
//   [["Armando", "P"], ["Dave", "S"]]    gives    ["Dave", "S"]
//
// Reads input.txt in UTF-8 and writes output.txt; with no input.txt, standard input and output. C++17.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <vector>

// One char32_t holds one whole character, of any alphabet.
using Text = std::u32string;

// A string such as "Dave", a bare word such as nil, or a list of other values.
struct Value {
  enum Kind { string, word, list } kind;
  Text text;
  std::vector<Value> items;
};

// ---------- The rules ----------

struct WrongNumberOfPlayersError : std::logic_error {
  WrongNumberOfPlayersError() : std::logic_error("WrongNumberOfPlayersError") {}
};

struct NoSuchStrategyError : std::logic_error {
  NoSuchStrategyError() : std::logic_error("NoSuchStrategyError") {}
};

// A player is [name, strategy]. Any other list is a bracket: a game, or a round of smaller brackets.
bool is_player(const Value& value) { return !value.items.empty() && value.items[0].kind == Value::string; }
bool is_bracket(const Value& value) { return value.kind == Value::list && !is_player(value); }

// A strategy is R, P or S, in either case.
char strategy_of(const Value& player) {
  if (player.items.size() == 2 && player.items[1].kind == Value::string) {
    const Text& strategy = player.items[1].text;
    if (strategy == U"R" || strategy == U"r") return 'R';
    if (strategy == U"P" || strategy == U"p") return 'P';
    if (strategy == U"S" || strategy == U"s") return 'S';
  }
  throw NoSuchStrategyError();
}

// Rock beats scissors, scissors beat paper, and paper beats rock.
bool beats(char one, char other) {
  return (one == 'R' && other == 'S') || (one == 'S' && other == 'P') || (one == 'P' && other == 'R');
}

// A game has two players. If both use the same strategy, the first player wins.
Value rps_game_winner(const std::vector<Value>& game) {
  if (game.size() != 2 || !is_player(game[0]) || !is_player(game[1])) throw WrongNumberOfPlayersError();
  return beats(strategy_of(game[1]), strategy_of(game[0])) ? game[1] : game[0];
}

// Each inner bracket is played first, and its winner takes its place.
Value rps_tournament_winner(const Value& tournament) {
  if (!is_bracket(tournament)) throw WrongNumberOfPlayersError();
  std::vector<Value> players;
  for (const Value& item : tournament.items) {
    players.push_back(is_bracket(item) ? rps_tournament_winner(item) : item);
  }
  // A list that names a player itself, or is empty, has to be one game.
  const bool is_round = std::all_of(tournament.items.begin(), tournament.items.end(), is_bracket);
  if (!is_round || players.empty()) return rps_game_winner(players);

  // In a round the first two winners meet, then the next two, and so on, until one is left.
  while (players.size() > 1) {
    if (players.size() % 2 != 0) throw WrongNumberOfPlayersError();
    std::vector<Value> winners;
    for (size_t i = 0; i < players.size(); i += 2) {
      winners.push_back(rps_game_winner({players[i], players[i + 1]}));
    }
    players = winners;
  }
  return players[0];
}

// ---------- Characters and bytes ----------

// UTF-8 has one to four bytes for a character. The first says how many follow, and those hold six bits each.
std::string to_utf8(const Text& text) {
  constexpr char32_t first_marks[] = {0, 0xC0, 0xE0, 0xF0};
  std::string bytes;
  for (const char32_t code : text) {
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    bytes += static_cast<char>(first_marks[more] | code >> 6 * more);
    while (more-- > 0) bytes += static_cast<char>(0x80 | (code >> 6 * more & 0x3F));
  }
  return bytes;
}

// These codes are no characters. JSON uses two of them, a high one and a low one, for a code past 0xFFFF.
bool is_surrogate(char32_t code) { return code >= 0xD800 && code < 0xE000; }

Text from_utf8(const std::string& bytes) {
  constexpr char32_t first_bits[] = {0x7F, 0x1F, 0x0F, 0x07};
  Text text;
  for (size_t i = 0; i < bytes.size();) {
    char32_t code = static_cast<unsigned char>(bytes[i++]);
    int more = (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
    code &= first_bits[more];
    while (more-- > 0 && i < bytes.size()) code = code << 6 | (bytes[i++] & 0x3F);
    if (code != 0 && code <= 0x10FFFF && !is_surrogate(code)) text += code;
  }
  // Only well-formed text gives the same bytes again.
  if (to_utf8(text) != bytes) throw std::runtime_error("the text is not UTF-8");
  return text;
}

bool is_among(char32_t code, const Text& codes) { return codes.find(code) != Text::npos; }

// After a backslash in double quotes, each of these letters stands for the character below it.
const Text escape_letters = U"\"\\bfnrt";
const Text escaped_codes = U"\"\\\b\f\n\r\t";

// Writes a string so that JSON and Ruby read it alike. To Ruby, "#{x}" would be code.
std::string in_quotes(const Text& text) {
  Text shown;
  for (size_t i = 0; i < text.size(); ++i) {
    const char32_t code = text[i];
    const bool is_control = code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029;
    if (is_among(code, escaped_codes)) {
      shown += {'\\', escape_letters[escaped_codes.find(code)]};
    } else if (is_control || (code == '#' && is_among(text[i + 1], U"{$@"))) {
      shown += U"\\u";
      for (int shift = 12; shift >= 0; shift -= 4) shown += U"0123456789abcdef"[code >> shift & 15];
    } else {
      shown += code;
    }
  }
  return '"' + to_utf8(shown) + '"';
}

// ---------- Reading lists ----------

class Reader {
 public:
  explicit Reader(const std::string& bytes) : text_(from_utf8(bytes)) {}

  bool at_end() { return next() == 0; }
  std::string place() const { return "line " + std::to_string(line_) + ": "; }

  // A list, which may be written as name = [...];
  Value read_statement() {
    if (is_letter(next())) {
      read_word(U"_");
      if (!take('=')) fail("expected a list, or name = [...]");
    }
    if (next() != '[') fail("expected a list");
    Value list = read_value(1, false);
    take(';');
    return list;
  }

 private:
  // Each level of lists is one more call of read_value, and the call stack is not endless.
  static constexpr int deepest = 1000;

  // Latin letters, and the alphabets that Unicode has from 0xC0 on, such as Greek and Cyrillic.
  static bool is_letter(char32_t code) {
    return (code >= 'A' && code <= 'Z') || (code >= 'a' && code <= 'z') || (code >= 0xC0 && code < 0x2000);
  }
  static bool is_digit(char32_t code) { return code >= '0' && code <= '9'; }

  [[noreturn]] void fail(const std::string& cause) const { throw std::runtime_error(place() + cause); }

  // Skips space and comments, and returns the character after them. A string has a 0 just past its end.
  char32_t next() {
    for (bool in_comment = false; at_ < text_.size(); ++at_) {
      const char32_t code = text_[at_];
      if (code == '\n') ++line_;
      in_comment = code == '#' || (in_comment && code != '\n' && code != '\r');
      // The last two are a no-break space and a byte order mark.
      if (!in_comment && !is_among(code, U" \t\r\n\u00A0\uFEFF")) break;
    }
    return text_[at_];
  }

  bool take(char32_t expected) {
    if (next() != expected) return false;
    ++at_;
    return true;
  }

  Value read_value(int depth, bool in_player) {
    if (take('[')) return read_list(depth, in_player);
    if (is_letter(next()) || is_digit(next()) || next() == '-') return {Value::word, read_word(U"_+-."), {}};
    const bool is_symbol = take(':');  // Ruby's :p serves as "p".
    if (is_among(text_[at_], U"\"'")) return {Value::string, read_string(), {}};
    const bool has_name = is_letter(text_[at_]) || text_[at_] == '_';
    if (is_symbol && has_name) return {Value::string, read_word(U"_?!"), {}};
    fail("expected a list, a string, a symbol or a word");
  }

  // Goes on after the opening bracket. A list inside a player is no player, but only a wrong strategy.
  Value read_list(int depth, bool in_player) {
    if (depth > deepest) fail("lists are nested more than " + std::to_string(deepest) + " deep");
    Value list = {Value::list, {}, {}};
    while (!take(']')) {
      if (!in_player && is_player(list) && list.items.size() == 2) fail("a player has only two fields");
      list.items.push_back(read_value(depth + 1, in_player || is_player(list)));
      if (to_utf8(list.items.back().text).size() > 65536) fail("a name or a word is longer than 64 KiB");
      if (!take(',') && next() != ']') fail("expected a comma or ]");
    }
    return list;
  }

  Text read_word(const Text& signs) {
    Text word;
    while (is_letter(text_[at_]) || is_digit(text_[at_]) || is_among(text_[at_], signs)) word += text_[at_++];
    return word;
  }

  Text read_string() {
    const char32_t quote = text_[at_++];
    Text string;
    while (text_[at_] != quote) {
      char32_t code = read_in_string();
      if (code == '\\' && quote == '"') {
        code = read_escape();
      } else if (code == '\\' && is_among(text_[at_], U"\\'")) {
        code = read_in_string();  // Single quotes know only these two escapes.
      }
      string += code;
    }
    ++at_;
    return string;
  }

  char32_t read_in_string() {
    if (at_ == text_.size() || is_among(text_[at_], U"\r\n")) fail("a string is not closed on its line");
    return text_[at_++];
  }

  char32_t read_escape() {
    const char32_t letter = read_in_string();
    if (is_among(letter, escape_letters)) return escaped_codes[escape_letters.find(letter)];
    if (is_among(letter, U"/'#")) return letter;
    if (letter != 'u') fail("unknown escape");
    const char32_t high = read_four_hex_digits();
    if (!is_surrogate(high)) return high;
    const char32_t low = read_in_string() == '\\' && read_in_string() == 'u' ? read_four_hex_digits() : 0;
    if (high >= 0xDC00 || low < 0xDC00 || !is_surrogate(low)) fail("this \\u escape is no character");
    return 0x10000 + (high - 0xD800) * 0x400 + (low - 0xDC00);
  }

  char32_t read_four_hex_digits() {
    const Text digits = {read_in_string(), read_in_string(), read_in_string(), read_in_string()};
    if (digits.find_first_not_of(U"0123456789abcdefABCDEF") != Text::npos) fail("\\u takes four hex digits");
    return static_cast<char32_t>(std::stoi(to_utf8(digits), nullptr, 16));
  }

  Text text_;
  size_t at_ = 0;
  size_t line_ = 1;
};

// ---------- The program ----------

int main() {
  std::ifstream input_file("input.txt", std::ios::binary);
  std::ofstream output_file;
  if (input_file.is_open()) output_file.open("output.txt", std::ios::binary);
  std::istream& input = input_file.is_open() ? input_file : std::cin;
  std::ostream& output = input_file.is_open() ? output_file : std::cout;

  int exit_code = 0;
  const auto complain = [&](const std::string& cause, int code = 1) {
    std::cerr << (input_file.is_open() ? "input.txt: " : "standard input: ") << cause << '\n';
    exit_code = code;
  };
  try {
    Reader reader(std::string(std::istreambuf_iterator<char>(input), {}));
    if (reader.at_end()) complain("no list in it");
    while (!reader.at_end()) {
      const std::string place = reader.place();
      const Value tournament = reader.read_statement();
      try {
        const Value winner = rps_tournament_winner(tournament);
        output << '[' << in_quotes(winner.items[0].text) << ", " << in_quotes(winner.items[1].text) << "]\n";
      } catch (const std::logic_error& error) {  // The exercise's two errors are answers, and no failure.
        output << error.what() << '\n';
        complain(place + error.what(), 0);
      }
    }
  } catch (const std::bad_alloc&) {
    complain("the input needs more memory than there is");
  } catch (const std::exception& error) {  // The text cannot be read any further.
    complain(error.what());
  }
  if (output.flush()) return exit_code;
  std::cerr << "the answer could not be written\n";
  return 3;
}
