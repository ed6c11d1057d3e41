// The textbook solver: a trie of the whole dictionary, walked from every cell. Exhausted branches are cut
// off.
#include <array>
#include <vector>

#include "common/cli/program.h"
#include "wordgrid/input/dictionary_reader.h"
#include "wordgrid/input/grid_parser.h"
#include "wordgrid/options.h"

namespace {

using namespace wordgrid;

class TrieSolver {
 public:
  explicit TrieSolver(const Grid& grid) : steps_(grid.steps()), free_letters_(grid.cells_end(), no_letter) {
    for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
      if (!grid.letters_at(cell).empty()) free_letters_[cell] = grid.letters_at(cell)[0];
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
    for (Cell cell = 0; cell < free_letters_.size(); ++cell) enter(nodes_[0], cell);
    return found_;
  }

 private:
  struct Node {
    // Enough for Russian, with `no_letter`.
    std::array<uint32_t, 34> children{};
    uint32_t spelling = 0;
    // The children that remain, and the node's own word until it is found.
    uint32_t open = 0;
  };

  void enter(Node& parent, Cell cell) {
    const Letter letter = free_letters_[cell];
    if (parent.children[letter] == 0) return;
    Node& node = nodes_[parent.children[letter]];
    if (node.spelling != 0) {
      found_.append(&spellings_[std::exchange(node.spelling, 0)]) += '\n';
      --node.open;
    }
    free_letters_[cell] = no_letter;
    for (const Cell step : steps_) enter(node, cell + step);
    free_letters_[cell] = letter;
    if (node.open > 0) return;
    parent.children[letter] = 0;
    --parent.open;
  }

  std::array<Cell, directions> steps_;
  Word free_letters_;
  std::vector<Node> nodes_ = std::vector<Node>(1);
  std::string spellings_ = " ";
  std::string found_;
};

int solve(const common::Arguments& /*arguments*/) {
  const common::InputFile input("input.txt");
  const common::InputFile words("words.txt");
  const Grid grid = read_grid(common::text_of(input, nullptr), {});
  DictionaryReader dictionary(words, common::text_of(words, nullptr));
  TrieSolver solver(grid);
  Word word;
  for_each_entry(dictionary, [&](std::string_view entry) {
    if (grid.alphabet().spell(entry, word) && word.size() >= 3) solver.add(word, entry);
  });
  common::OutputFile("output.txt").write(solver.solve());
  return common::exit_done;
}

}  // namespace

int main(int argc, char** argv) {
  return common::run_program(
      argc, argv, {.name = "plain_trie", .summary = "", .options = {}, .example = "", .run = solve});
}
