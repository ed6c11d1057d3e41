#include "wordgrid/kit/recipe.h"

#include "common/cli/console.h"
#include "common/cli/files.h"
#include "wordgrid/input/grid/builder.h"

namespace wordgrid {

std::optional<Sketch> Recipe::make_board(uint64_t steps, common::Random& random) const {
  common::ProgressTimer progress;
  Pacer pacer([&progress] {
    common::throw_if_stopped();
    if (progress.is_due()) common::show_progress("looking for a way to plant the words");
  });
  std::optional<Sketch> board = plant(shape, words, {pacer, steps}, random);
  if (!board) return board;
  for (char16_t& letter : board->letters) letter = letter != 0 ? letter : draw(random);
  return board;
}

WrittenGrid Recipe::read(std::u16string_view letters) const {
  Board board = {{}, shape.columns};
  for (size_t row = 0; row < shape.rows; ++row) {
    board.rows.push_back({"", std::u16string(letters.substr(row * shape.columns, shape.columns)), 1});
  }
  try {
    return build_grid(board, rules, [](std::string_view /*at*/, std::string_view /*note*/) {});
  } catch (const Fault& fault) {
    throw common::Failure(common::exit_bad_input, "the board: ", fault.what());
  }
}

}  // namespace wordgrid
