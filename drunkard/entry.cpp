// The card game "Drunkard", played with four stacks. For each deal it writes one line:
//
//   A 57                  A wins in 57 tricks; likewise B
//   DRAW 3                both run out of cards in the third trick
//   DRAW endless 17 24    after 17 tricks the game repeats itself every 24
//
// Reads input.txt in UTF-8 and writes output.txt; with no input.txt, standard input and output. C++17.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <iterator>
#include <set>
#include <stack>
#include <stdexcept>
#include <string>
#include <vector>

// Only a card's rank counts: the jack is 11, and the ace 14.
using Card = unsigned long long;
using Cards = std::vector<Card>;

// ---------- The rules ----------

// Each player draws from one stack, and puts the cards that they win on another.
struct Player {
  std::stack<Card> draw;
  std::stack<Card> won;
};

struct Game {
  Player a;
  Player b;
};

// The hand is listed top card first, so its last card is pushed first.
Player player_with(const Cards& hand) {
  Player player;
  for (size_t i = hand.size(); i > 0; --i) player.draw.push(hand[i - 1]);
  return player;
}

// When a draw stack has run out, the won stack takes its place as it lies.
void refill(Game& game) {
  if (game.a.draw.empty()) game.a.draw.swap(game.a.won);
  if (game.b.draw.empty()) game.b.draw.swap(game.b.won);
}

// A player who needs a card and has none loses.
bool is_over(const Game& game) { return game.a.draw.empty() || game.b.draw.empty(); }

void lay_card(Player& player, Cards& pile) {
  pile.push_back(player.draw.top());
  player.draw.pop();
}

// The winner takes the loser's pile and then their own, each last card first.
void take_piles(Player& winner, const Cards& losers_pile, const Cards& own_pile) {
  for (size_t i = losers_pile.size(); i > 0; --i) winner.won.push(losers_pile[i - 1]);
  for (size_t i = own_pile.size(); i > 0; --i) winner.won.push(own_pile[i - 1]);
}

// Each player lays a card, and the higher one takes both. A tie starts a war: each lays one card face down
// and one face up, and those are compared. So the cards that count are the 1st, the 3rd, the 5th and so on.
void play_trick(Game& game) {
  Cards pile_a;
  Cards pile_b;
  do {
    refill(game);
    if (is_over(game)) return;
    lay_card(game.a, pile_a);
    lay_card(game.b, pile_b);
  } while (pile_a.size() % 2 == 0 || pile_a.back() == pile_b.back());
  if (pile_a.back() > pile_b.back()) {
    take_piles(game.a, pile_b, pile_a);
  } else {
    take_piles(game.b, pile_a, pile_b);
  }
  refill(game);
}

bool is_same(const Game& x, const Game& y) {
  return x.a.draw == y.a.draw && x.a.won == y.a.won && x.b.draw == y.b.draw && x.b.won == y.b.won;
}

// Two games that are one period apart first meet where the cycle starts.
long tricks_before_cycle(const Game& start, long period) {
  Game behind = start;
  Game ahead = start;
  for (long i = 0; i < period; ++i) play_trick(ahead);
  long tricks = 0;
  for (; !is_same(behind, ahead); ++tricks) {
    play_trick(behind);
    play_trick(ahead);
  }
  return tricks;
}

// A game that returns to an earlier position never ends. Brent's test notices that with one saved position,
// which is renewed after tricks 1, 2, 4, 8... In time it lies on the cycle, and is kept for a whole period.
std::string play(const Game& start) {
  Game game = start;
  Game saved = start;
  long saved_at = 0;
  for (long tricks = 1; tricks <= 1'000'000'000; ++tricks) {
    play_trick(game);
    if (game.a.draw.empty() && game.b.draw.empty()) return "DRAW " + std::to_string(tricks);
    if (is_over(game)) return (game.a.draw.empty() ? "B " : "A ") + std::to_string(tricks);
    if (is_same(game, saved)) {
      const long period = tricks - saved_at;
      const long lead_in = tricks_before_cycle(start, period);
      return "DRAW endless " + std::to_string(lead_in) + " " + std::to_string(period);
    }
    if (tricks >= 2 * saved_at) {
      saved = game;
      saved_at = tricks;
    }
  }
  throw std::runtime_error("the game is still undecided after a billion tricks");
}

// ---------- Reading deals ----------

using Words = std::vector<std::string>;

void require(bool holds, const std::string& otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

bool is_number(const std::string& word) {
  return !word.empty() && word.size() < 20 && word.find_first_not_of("0123456789") == std::string::npos;
}

// Four of each rank.
bool is_full_deck(const Cards& cards) {
  const std::multiset<Card> all(cards.begin(), cards.end());
  return std::all_of(all.begin(), all.end(), [&all](Card card) { return all.count(card) == 4; });
}

// Each face in both cases, up to the ace. The Russian letters and the four signs are given as UTF-8 bytes.
const Words latin_faces = {"T", "t", "J", "j", "Q", "q", "K", "k", "A", "a"};
const Words russian_faces = {"\xD0\x92", "\xD0\xB2", "\xD0\x94", "\xD0\xB4",
                             "\xD0\x9A", "\xD0\xBA", "\xD0\xA2", "\xD1\x82"};
const Words suits = {"S", "s", "\xE2\x99\xA0", "H", "h", "\xE2\x99\xA5",
                     "D", "d", "\xE2\x99\xA6", "C", "c", "\xE2\x99\xA3"};

// What has been read of one deal: a deck, or two hands that are labelled A: and B:.
class Deal {
 public:
  bool empty() const { return rows_.empty() && labels_.empty(); }

  void add_line(const Words& words) {
    if (empty()) may_have_count_ = words.size() == 1 && is_number(words[0]);
    may_be_packed_ |= words.size() == 2 && is_number(words[0]) && is_number(words[1]) && words[0].size() > 2;
    Cards row;
    for (const std::string& word : words) {
      if (word == "A:" || word == "a:" || word == "B:" || word == "b:") {
        labels_ += word == "A:" || word == "a:" ? 'A' : 'B';
      } else {
        row.push_back(read_card(word));
        (labels_.empty() ? deck_ : labels_.back() == 'A' ? hand_a_ : hand_b_).push_back(row.back());
      }
    }
    if (!row.empty()) rows_.push_back(row);
    if (!row.empty() && after_gap_) blocks_.emplace_back();
    if (!row.empty()) blocks_.back().push_back(row);
    after_gap_ = row.empty();
  }

  Game finish() {
    if (labels_.empty()) split_deck();
    require(labels_.empty() || (deck_.empty() && (labels_ == "AB" || labels_ == "BA")), "expected A: and B:");
    require(!hand_a_.empty() && !hand_b_.empty(), "a hand has no cards");
    require(!has_latin_ || !has_russian_, "Latin and Russian faces are mixed, and both have a T");
    const size_t cards = hand_a_.size() + hand_b_.size();
    require(cards <= 100'000, "a deal may have 100,000 cards at most");
    require(cards > 2 || std::max(hand_a_[0], hand_b_[0]) <= 14, "cards need a space between them");
    return {player_with(hand_a_), player_with(hand_b_)};
  }

 private:
  // A number or a face, and then perhaps a suit.
  Card read_card(std::string word) {
    for (const std::string& suit : suits) {
      if (word.size() <= suit.size() || word.substr(word.size() - suit.size()) != suit) continue;
      word.resize(word.size() - suit.size());
      ++suited_cards_;
      break;
    }
    if (is_number(word)) return std::stoull(word);
    const bool is_latin = word.size() == 1;
    (is_latin ? has_latin_ : has_russian_) = true;
    const Words& faces = is_latin ? latin_faces : russian_faces;
    const auto face = std::find(faces.begin(), faces.end(), word);
    require(face != faces.end(), "expected A:, B: or cards such as 7, 10H and K, with spaces between them");
    return 14 - static_cast<Card>(faces.end() - face - 1) / 2;
  }

  // A gets the top half. A lone number above the deck counts it, unless it is the top of an even column.
  void split_deck() {
    const bool is_even_column = rows_.size() == deck_.size() && deck_.size() % 2 == 0;
    if (may_have_count_ && !is_even_column) {
      require(deck_[0] == deck_.size() - 1, "the count on the first line is not the number of cards");
      deck_.erase(deck_.begin());
      rows_.erase(rows_.begin());
    } else {
      require(!may_be_packed_, "two long numbers may be two hands: put a space between cards");
      require(!may_be_several_deals(), "these may be several deals: put --- between them, or a count above");
    }
    require(suited_cards_ == 0 || suited_cards_ == deck_.size(), "a number with no suit may be a count");
    require(rows_.size() != 2 || rows_[0].size() == rows_[1].size(), "label unequal hands A: and B:");
    require(deck_.size() % 4 == 0, "the number of cards in the deck is no multiple of 4");
    for (size_t i = 0; i < deck_.size(); ++i) (2 * i < deck_.size() ? hand_a_ : hand_b_).push_back(deck_[i]);
  }

  // Many rows are no full deck, or each block between blank lines could be a deal, or each row a deck.
  bool may_be_several_deals() const {
    const auto can_be_dealt = [](const Cards& row) { return row.size() >= 4 && row.size() % 2 == 0; };
    const auto is_deal = [&](const auto& block) { return block.size() > 1 || can_be_dealt(block[0]); };
    const std::multiset<Card> first(rows_[0].begin(), rows_[0].end());
    const auto is_deck = [&](const Cards& row) {
      return can_be_dealt(row) && (std::multiset<Card>(row.begin(), row.end()) == first || is_full_deck(row));
    };
    if (rows_.size() > 2 && rows_.size() < deck_.size() && !is_full_deck(deck_)) return true;
    if (rows_.size() < 2 || (rows_.size() == 2 && is_full_deck(deck_))) return false;
    return (blocks_.size() > 1 && std::all_of(blocks_.begin(), blocks_.end(), is_deal)) ||
           std::all_of(rows_.begin(), rows_.end(), is_deck);
  }

  Cards deck_, hand_a_, hand_b_;
  std::string labels_;
  // The cards of each line, and the same lines grouped into blocks.
  std::vector<Cards> rows_;
  std::vector<std::vector<Cards>> blocks_;
  size_t suited_cards_ = 0;
  bool after_gap_ = true, may_have_count_ = false, may_be_packed_ = false;
  bool has_latin_ = false, has_russian_ = false;
};

// Commas and semicolons are like spaces, # starts a comment, and a label ends with its colon.
Words words_in(const std::string& line) {
  Words words(1);
  for (const char byte : line.substr(0, line.find('#'))) {
    const bool is_gap = byte == ' ' || byte == '\t' || byte == ',' || byte == ';';
    if (!is_gap) words.back() += byte;
    if ((is_gap || byte == ':') && !words.back().empty()) words.emplace_back();
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

// Drops the byte order mark that some editors put first. CR, LF and CRLF each end a line.
Words lines_in(const std::string& text) {
  require(text.find('\0') == std::string::npos, "the text is not UTF-8");
  Words lines(1);
  for (size_t i = text.rfind("\xEF\xBB\xBF", 0) == 0 ? 3 : 0; i < text.size(); ++i) {
    if (text[i] != '\r' && text[i] != '\n') lines.back() += text[i];
    if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) lines.emplace_back();
  }
  return lines;
}

// ---------- The program ----------

int main() {
  std::ifstream input_file("input.txt", std::ios::binary);
  std::ofstream output_file;
  if (input_file.is_open()) output_file.open("output.txt", std::ios::binary);
  std::istream& input = input_file.is_open() ? input_file : std::cin;
  std::ostream& output = input_file.is_open() ? output_file : std::cout;
  const std::string name = input_file.is_open() ? "input.txt" : "standard input";
  std::string place = name;
  try {
    Words lines = lines_in(std::string(std::istreambuf_iterator<char>(input), {}));
    lines.emplace_back("---");  // A line of dashes ends each deal, and so this ends the last.
    size_t deals = 0;
    Deal deal;
    for (size_t i = 0; i < lines.size(); ++i) {
      const Words words = words_in(lines[i]);
      if (!words.empty() && i + 1 < lines.size()) place = name + ":" + std::to_string(i + 1);
      if (words.size() != 1 || words[0].size() < 3 || words[0] != std::string(words[0].size(), '-')) {
        deal.add_line(words);
      } else if (!deal.empty()) {
        output << play(deal.finish()) << '\n';
        deal = Deal();
        ++deals;
      }
    }
    require(deals > 0, "no deal in it");
  } catch (const std::bad_alloc&) {
    std::cerr << name << ": the input needs more memory than there is\n";
    return 1;
  } catch (const std::exception& error) {
    std::cerr << place << ": " << error.what() << '\n';
    return 1;
  }
  if (output.flush()) return 0;
  std::cerr << "the answer could not be written\n";
  return 3;
}
