// The textbook solver: a trie of the whole dictionary, walked from every cell. Exhausted branches are cut
// off.
#include <array>
#include <vector>

#include "common/cli/program.h"
#include "wordgrid/input/dictionary/reader.h"
#include "wordgrid/input/grid/parser.h"
#include "wordgrid/options.h"

namespace {

using namespace wordgrid;

class TrieSolver {
 public:
  explicit TrieSolver(const Grid& grid) : grid_(grid), free_letters_(grid.cells_end(), no_letter) {
    for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
      if (!grid.letters_at(cell).empty()) free_letters_[cell] = grid.letters_at(cell)[0];
      if (grid.is_choice(cell)) free_letters_[cell] = any_letter;
    }
  }

  void add(WordView word, std::string_view spelling) {
    size_t node = 0;
    for (const Letter letter : word) {
      if (nodes_[node].children.at(letter) == 0) {
        nodes_[node].children[letter] = static_cast<uint32_t>(nodes_.size());
        ++nodes_[node].open;
        nodes_.emplace_back();
      }
      node = nodes_[node].children[letter];
    }
    if (nodes_[node].spelling != 0) return;
    nodes_[node].spelling = static_cast<uint32_t>(spellings_.size());
    ++nodes_[node].open;
    spellings_.append(spelling) += '\0';
  }

  std::string solve() {
    for (Cell cell = 0; cell < free_letters_.size(); ++cell) enter(nodes_[0], cell, free_letters_[cell], 0);
    return found_;
  }

 private:
  // For a blank.
  static constexpr Letter any_letter = 34;

  struct Node {
    // Enough for Russian, with `no_letter`.
    std::array<uint32_t, any_letter> children{};
    uint32_t spelling = 0;
    // The children that remain, and the node's own word until it is found.
    uint32_t open = 0;
  };

  // Takes the letter at `place` in the cell.
  void enter(Node& parent, Cell cell, Letter letter, size_t place) {
    if (letter == any_letter) {
      for (Letter each = 1; each < any_letter; ++each) enter(parent, cell, each, 0);
      return;
    }
    if (parent.children[letter] == 0) return;
    Node& node = nodes_[parent.children[letter]];
    if (grid_.has_tiles() && place + 1 < grid_.letters_at(cell).size()) {
      enter(node, cell, grid_.letters_at(cell)[place + 1], place + 1);
    } else {
      if (node.spelling != 0) {
        found_.append(&spellings_[std::exchange(node.spelling, 0)]) += '\n';
        --node.open;
      }
      const Letter first = std::exchange(free_letters_[cell], no_letter);
      for (const Cell step : grid_.steps()) enter(node, cell + step, free_letters_[cell + step], 0);
      free_letters_[cell] = first;
    }
    if (node.open > 0) return;
    parent.children[letter] = 0;
    --parent.open;
  }

  const Grid& grid_;
  Word free_letters_;
  std::vector<Node> nodes_ = std::vector<Node>(1);
  std::string spellings_ = " ";
  std::string found_;
};

int solve(const common::Arguments& arguments) {
  const common::InputFile input("input.txt");
  const Grid grid = grid_from(parse_grid(common::text_of(input, nullptr), {.qu = arguments.has("--qu")}), {});
  DictionaryReader dictionary("words.txt", {});
  TrieSolver solver(grid);
  Word word;
  while (dictionary.read_block()) {
    for_each_spelling(dictionary.block().text(), [&](std::string_view spelling) {
      if (grid.alphabet().spell(spelling, word) && word.size() >= 3) solver.add(word, spelling);
    });
  }
  common::OutputFile("output.txt").write(solver.solve());
  return common::exit_done;
}

}  // namespace

int main(int argc, char** argv) {
  return common::run_program(
      argc, argv,
      {.name = "plain_trie", .summary = "", .options = with_rule_options({}), .example = "", .run = solve});
}
